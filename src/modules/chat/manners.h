// Who may speak: mutes, blocks and the pace of messages.
#pragma once

#include "contracts/chat.h"

extern const BgTable bg_mutes_table;
extern const BgTable bg_blocks_table;
extern const BgTable bg_pace_table;

// Refuses a player who is muted.
bool bg_has_voice(BgRealm *realm, BgPlayerId player);

// Counts one message, or refuses it as too soon.
bool bg_keep_pace(BgRealm *realm, BgPlayerId player);

bool bg_has_blocked(BgRealm *realm, BgPlayerId player, BgPlayerId other);

bool bg_chat_set_blocked(BgRealm *realm, BgPlayerId player, BgPlayerId other, bool blocked);
BgList bg_chat_blocked(BgRealm *realm, BgPlayerId player);
bool bg_chat_can_block_more(BgRealm *realm, BgPlayerId player);
bool bg_chat_address(BgRealm *realm, BgPlayerId from, BgPlayerId to);
bool bg_chat_mute(BgRealm *realm, BgPlayerId player, BgTime until);
BgTime bg_chat_muted_until(BgRealm *realm, BgPlayerId player);
