// What a player decides: to weigh a march, to send it, to call it back.
#pragma once

#include "contracts/world.h"

bool bg_prospect(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan, BgProspect *prospect);
bool bg_start_march(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan, BgMarchId *march);
bool bg_recall(BgRealm *realm, BgPlayerId player, BgMarchId march);
bool bg_measure_route(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                      BgProspect *prospect);
