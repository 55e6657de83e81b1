// The "receipts" section: each player's latest commands that came with an idempotency key, and
// their replies.
#pragma once

#include "game/game.h"

// The players have equal shares of so many, within these bounds.
#define BG_RECEIPTS_KEPT 500000
#define BG_FEWEST_RECEIPTS_EACH 32
#define BG_MOST_RECEIPTS_EACH 1000

extern const BgModule bg_receipts_module;

// Runs a command once. The same player's `key` again gives the first success's reply, or with
// another command or other arguments a refusal.
bool bg_command_once(BgRealm *realm, const BgCall *call, const char *key, BgBuffer *reply);

bool bg_key_is_used(const BgRealm *realm, BgPlayerId player, const char *key);
