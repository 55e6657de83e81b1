// Bandit camps. One has a row, under its tile, only once it has been fought.
#pragma once

#include "contracts/world.h"

extern const BgTable bg_camps_table;

// Turns an untouched camp into the camp as it is now.
void bg_camp_update(BgRealm *realm, BgLandmark *camp);

// What beating a camp gives to an army that can carry that much.
BgGoods bg_camp_loot(BgRealm *realm, int32_t level, int32_t carries);

// Notes who is left after a battle; nobody, if the camp lost.
void bg_camp_fought(BgRealm *realm, const BgLandmark *camp, BgTroops left);

bool bg_camps_check(BgRealm *realm);
