// What one city may do to another, and for it.
#pragma once

#include "contracts/world.h"

// Refuses a mission that is not allowed now. It holds at sending and on arrival.
bool bg_treaties_allow(BgRealm *realm, BgPlayerId player, BgMission mission, BgPlayerId other);

// Refuses a new attack on a city that has just lost a defence.
bool bg_truce_allows(BgRealm *realm, BgMission mission, BgPlayerId other);

static inline bool bg_is_hostile(BgMission mission) {
    return mission == BG_ATTACK || mission == BG_SCOUT;
}

// False for a neighbour, and for a target that is no city.
bool bg_is_human(BgRealm *realm, BgPlayerId player);
