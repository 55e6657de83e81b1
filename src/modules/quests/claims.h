// Which quests a player has been paid for. They go by name, so that a balance may add, drop and
// reorder quests.
#pragma once

#include "core/tables.h"

extern const BgTable bg_claims_table;

bool bg_has_claimed(BgRealm *realm, BgPlayerId player, const char *quest);
void bg_note_claim(BgRealm *realm, BgPlayerId player, const char *quest);
