// What stands on the map now: the seed's layout and what modules have placed, each as its rule
// shows it.
#pragma once

#include "contracts/missions.h"

extern const BgTable bg_placed_table;

// False if nothing stands there.
bool bg_landmark_at(BgRealm *realm, BgPoint tile, BgLandmark *landmark);

BgList bg_landmarks_around(BgRealm *realm, BgPoint centre, int32_t radius);
BgList bg_owners_around(BgRealm *realm, BgPoint centre, int32_t radius);

// The nearest landmark within BG_MAX_RADIUS that is open to the player, or a refusal. `like` fixes
// the kind, and may fix the level or the resource.
bool bg_landmark_nearest(BgRealm *realm, BgPlayerId player, BgTarget like, BgLandmark *found);

BgList bg_placed_around(BgRealm *realm, BgPoint centre, int32_t radius);
bool bg_find_clearing(BgRealm *realm, const BgClearing *wish, BgPoint *tile);
bool bg_landmark_place(BgRealm *realm, BgPoint tile, BgLandmarkKind kind, int32_t level);
void bg_landmark_remove(BgRealm *realm, BgPoint tile);

// Refuses an army because the landmark has nothing for it until `back_at`, and returns `reason`.
BgTurnReason bg_landmark_is_spent(BgRealm *realm, const BgLandmark *landmark, BgTurnReason reason,
                                  const char *detail);
