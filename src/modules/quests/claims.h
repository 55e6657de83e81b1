// Which quests a player has been paid for. They go by name, so that a balance may add, drop and
// reorder quests.
#pragma once

#include "core/tables.h"

extern const BgTable bg_claims_table;

// Version 1 had a row for each claim. Migrating empties it.
extern const BgTable bg_old_claims_table;

bool bg_has_claimed(BgRealm *realm, BgPlayerId player, const char *quest);
void bg_note_claim(BgRealm *realm, BgPlayerId player, const char *quest);
bool bg_claims_migrate(BgRealm *realm, int32_t from_version);
