// Which of the garrison have stood in it long enough to man the wall.
#pragma once

#include "contracts/army.h"

extern const BgTable bg_postings_table;
extern const BgExtension bg_garrison_extensions[];

BgTroops bg_garrison_seasoned(BgRealm *realm, BgPlayerId player);

// The garrison has gained so many or, below 0, lost them: the latest to come go first.
void bg_garrison_changed(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t gained);

bool bg_garrison_check(BgRealm *realm, BgPlayerId player);
