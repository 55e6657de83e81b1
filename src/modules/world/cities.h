// Cities, as an army meets them.
#pragma once

#include "contracts/world.h"

// A human city's troops and wall are left out.
BgLandmark bg_city_landmark(BgRealm *realm, BgPlayerId player);

// Its own soldiers who defend.
BgTroops bg_city_own_defenders(BgRealm *realm, BgPlayerId player);

// Refuses if so many more defenders would be more than one side may have.
bool bg_city_has_room(BgRealm *realm, BgPlayerId player, int32_t more);

// Catches the city up, and gives all there is to learn of it.
BgIntel bg_city_survey(BgRealm *realm, BgPlayerId player);

// Whether an army is large enough to learn anything of those defenders.
bool bg_sees_enough(BgRealm *realm, BgTroops army, BgTroops defenders);
