// What stands on the map now: the seed's layout, with what has changed since.
#pragma once

#include "contracts/world.h"

// False if nothing stands there.
bool bg_landmark_at(BgRealm *realm, BgPoint tile, BgLandmark *landmark);

BgList bg_landmarks_around(BgRealm *realm, BgPoint centre, int32_t radius);
bool bg_landmark_nearest(BgRealm *realm, BgPlayerId player, BgTarget like, BgLandmark *found);
