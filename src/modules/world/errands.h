// Scouts and transports at a city's gate. Each does its errand and turns home.
#pragma once

#include "modules/world/marches.h"

void bg_scout(BgRealm *realm, const BgMarchRow *march);
void bg_deliver(BgRealm *realm, const BgMarchRow *march);
