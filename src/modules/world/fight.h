// A battle at a landmark: who fights, what Battle makes of it, and what that does to the attackers.
#pragma once

#include "contracts/missions.h"

// The marches attack together, led by the first; their cities are caught up. Each loses its
// fallen, and ends if nobody is left. `loots` gets each one's part of the spoils.
bool bg_fight(BgRealm *realm, const BgMarch *marches, int32_t count, const BgLandmark *landmark,
              BgGoods *loots, BgWinner *winner);

// Whether such an attack would be forecast at a low risk or none.
bool bg_risk_is_low(BgRealm *realm, const BgMarch *marches, int32_t count,
                    const BgLandmark *landmark);

// The victors' spoils, which are shared by the room that each company's survivors have. `loots`
// gets each one's part.
BgGoods bg_share_spoils(BgRealm *realm, const BgLandmark *landmark, const BgDefence *defence,
                        const BgCompanyOutcome *companies, int32_t count, BgGoods *loots);

// What a former mate may no longer gain stays in the town. Takes that off `loot`, and returns it.
BgGoods bg_withhold_plunder(BgRealm *realm, BgPlayerId victor, const BgLandmark *landmark,
                            BgGoods *loot);

// Whether the attackers were too few to learn anything but their own losses.
bool bg_fought_in_secret(BgRealm *realm, const BgFightNews *fight);

// Shares the soldiers that a side has felled among its `count` companies, by head. In scratch
// memory.
const int32_t *bg_share_felled(BgRealm *realm, const BgCompanyOutcome *companies, int32_t count,
                               BgTroops felled);
