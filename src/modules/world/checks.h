// The invariants of marches, and mending them when another section was lost.
#pragma once

#include "modules/world/marches.h"

// Drops the marches whose soldiers Army does not know.
void bg_marches_mend(BgRealm *realm, BgPlayerId player);
bool bg_marches_check(BgRealm *realm, BgPlayerId owner);
