// What a battle does to a city and to the guests who defend it.
#pragma once

#include "contracts/missions.h"

// Gives each company its losses, takes the loot, and tells each owner.
bool bg_city_suffer(BgRealm *realm, const BgLandmark *city, const BgFightNews *fight);
