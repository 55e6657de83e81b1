// The "receipts" section: a ring of the realm's latest commands that came with an idempotency key,
// and their replies.
#pragma once

#include "game/game.h"

#define BG_RECEIPTS_KEPT 500000

// A small realm's ring is smaller: so many keys for each player that it has had, and at least so
// many.
#define BG_RECEIPTS_EACH 200
#define BG_FEWEST_RECEIPTS 25000

extern const BgModule bg_receipts_module;

// Runs a command once. The same player's `key` again gives the first success's reply, or with
// another command or other arguments a refusal. The ring has room for at most `kept` keys.
bool bg_command_once(BgRealm *realm, const BgCall *call, const char *key, int32_t kept,
                     BgBuffer *reply);

bool bg_key_is_used(const BgRealm *realm, BgPlayerId player, const char *key);
