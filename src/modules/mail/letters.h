// Letters between players.
#pragma once

#include "contracts/mail.h"

extern const BgTable bg_letters_table;
extern const BgTable bg_keyed_letters_table;

BgList bg_letters_list(BgRealm *realm, BgPlayerId player, int64_t before, int32_t most);
int32_t bg_letters_unread(BgRealm *realm, BgPlayerId player);
bool bg_letters_mark_read(BgRealm *realm, BgPlayerId player, int64_t id);
bool bg_letters_send(BgRealm *realm, BgPlayerId from, BgPlayerId to, const char *text,
                     int64_t *letter);
void bg_letters_send_keyed(BgRealm *realm, BgPlayerId from, BgPlayerId to, BgKeyedLetter letter);
bool bg_letters_check(BgRealm *realm, BgPlayerId owner);
