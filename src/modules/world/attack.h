// An attack: who fights, what Battle makes of it, and what that does to the attacker.
#pragma once

#include "modules/world/marches.h"

// All there is to know of a camp or a city now. It catches a city up.
BgIntel bg_size_up(BgRealm *realm, const BgLandmark *landmark);

// Both sides, after that long on the road.
BgBattleRequest bg_draw_up(BgRealm *realm, BgPlayerId player, BgTroops troops, BgTime seconds,
                           const BgIntel *enemy);

// What these survivors of a victory would carry off.
BgGoods bg_spoils(BgRealm *realm, BgTarget target, const BgIntel *enemy, BgTroops survivors);

// Fights, and turns whoever lives home.
bool bg_attack(BgRealm *realm, const BgMarchRow *march, const BgLandmark *landmark);
