// Cities, as an army meets them.
#pragma once

#include "core/contracts/world.h"

// A human city's troops and wall are left out.
BgLandmark bg_city_landmark(BgRealm *realm, BgPlayerId player);

// The rest need the city caught up.
BgSide bg_city_defence(BgRealm *realm, BgPlayerId player);

// What beating the city gives to an army that can carry that much.
BgGoods bg_city_plunder(BgRealm *realm, BgPlayerId player, int32_t carries);
