// What happens when a march's state runs out.
#pragma once

#include "modules/world/marches.h"

// The handler of every march's timer.
bool bg_march_due(BgRealm *realm, BgPlayerId player, int64_t march);

// Ends a march's gathering, loads what it got, and says why there is no more.
BgTurnReason bg_pack_up(BgRealm *realm, const BgMarchRow *march);
