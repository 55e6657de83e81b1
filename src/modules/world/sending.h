// Sending an army, and calling it back.
#pragma once

#include "contracts/world.h"

bool bg_start_march(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan, BgMarchId *march);
bool bg_launch(BgRealm *realm, BgPoint from, BgTime seconds, const BgMarchPlan *plan,
               BgMarchId *march);
bool bg_recall(BgRealm *realm, BgPlayerId player, BgMarchId march);

// Turns home all who are on the way to the city or in it.
void bg_send_visitors_home(BgRealm *realm, BgPlayerId player);

// Turns home the armies that are stationed or in a rally, and no longer with Circle-mates: those of
// the player, or those, the rallies that it opened and the armies in its city.
void bg_recall_unwelcome(BgRealm *realm, BgPlayerId player);
void bg_ties_broken(BgRealm *realm, BgPlayerId player);
void bg_send_guests_home(BgRealm *realm, BgPlayerId player);
