// The messages of every channel: group 0 is the world's, and each other a Circle's.
#pragma once

#include "contracts/chat.h"

extern const BgTable bg_messages_table;
extern const BgTable bg_bookmarks_table;

bool bg_chat_history(BgRealm *realm, BgPlayerId player, BgChannel channel, int64_t after,
                     BgList *messages);
bool bg_chat_can_write(BgRealm *realm, BgPlayerId player, BgChannel channel);
bool bg_chat_send(BgRealm *realm, BgPlayerId player, BgChannel channel, const char *text,
                  int64_t report, int64_t *number);
bool bg_chat_announce(BgRealm *realm, const char *text, int64_t *number);
const BgMessage *bg_chat_find(BgRealm *realm, BgPlayerId reader, int64_t number,
                              BgChannel *channel);
bool bg_chat_remove(BgRealm *realm, int64_t number);
int64_t bg_chat_last_read(BgRealm *realm, BgPlayerId player, BgChannel channel);
void bg_chat_mark_read(BgRealm *realm, BgPlayerId player, BgChannel channel, int64_t number);

// Removes all that a player has said.
bool bg_chat_forget(BgRealm *realm, BgPlayerId player);
bool bg_chat_check(BgRealm *realm, BgPlayerId owner);
