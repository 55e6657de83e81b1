// An attack: who fights, what Battle makes of it, and what that does to both sides.
#pragma once

#include "modules/world/marches.h"

// Both sides as they are now, after that long on the road. It catches up a city that defends.
BgBattleRequest bg_draw_up(BgRealm *realm, BgPlayerId player, BgTroops troops, BgTime seconds,
                           const BgLandmark *landmark);

// What these survivors of a victory would carry off.
BgGoods bg_spoils(BgRealm *realm, const BgLandmark *landmark, BgTroops survivors);

// Fights, and turns whoever lives home.
bool bg_attack(BgRealm *realm, const BgMarchRow *march, const BgLandmark *landmark);
