// A battle at a landmark: who fights, what Battle makes of it, and what that does to the attackers.
#pragma once

#include "contracts/missions.h"

// The marches attack together, led by the first; their cities are caught up. Each loses its
// fallen, and ends if nobody is left. `loots` gets each one's part of the spoils.
bool bg_fight(BgRealm *realm, const BgMarch *marches, int32_t count, const BgLandmark *landmark,
              BgGoods *loots);

// Whether the attackers were too few to learn anything but their own losses.
bool bg_fought_in_secret(BgRealm *realm, const BgFightNews *fight);

// Shares the soldiers that a side has felled among its `count` companies, by head. In scratch
// memory.
const int32_t *bg_share_felled(BgRealm *realm, const BgCompanyOutcome *companies, int32_t count,
                               BgTroops felled);
