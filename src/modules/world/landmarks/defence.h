// What a battle does to a city and to the guests who defend it.
#pragma once

#include "contracts/missions.h"

// Gives each company its losses, takes the loot, and tells each owner.
bool bg_city_suffer(BgRealm *realm, const BgLandmark *city, const BgFightNews *fight);

// The part of that which any landmark's defenders share: their losses, tallies and news.
bool bg_defenders_suffer(BgRealm *realm, const BgFightNews *fight);

// A stationed army as it would defend now. Catches its city up.
BgCompany bg_stationed_company(BgRealm *realm, BgPlayerId owner, BgMarchId march);
