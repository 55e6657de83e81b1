// Bandit camps. One has a row, under its tile, only once it has been fought.
#pragma once

#include "contracts/missions.h"

extern const BgTable bg_camps_table;

void bg_camp_renew(BgRealm *realm, BgPoint tile);
bool bg_camps_check(BgRealm *realm);
