// What would come of a march, as far as the player can know before sending it. Neither call asks
// anything of the player's troops or slots.
#pragma once

#include "modules/world/rallies.h"

// The road, the load and the army's state on arrival, which need no knowledge of the enemy.
bool bg_measure_route(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                      BgProspect *prospect);

// That, and what the mission would bring. It may catch up the target's city.
bool bg_prospect(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan, BgProspect *prospect);

// A rally as it is, against its target as that player knows it. All zeros if that is too little.
BgForecast bg_rally_odds(BgRealm *realm, BgPlayerId viewer, const BgRally *rally);

// Lets the player's city live on, by the rules' own code. An army whose arrival would give away
// luck or a secret stays on the road.
bool bg_live_until(BgRealm *realm, BgPlayerId player, BgTime moment);
