// When an army that left now would arrive: by its road, its target's warning, and its rally.
#pragma once

#include "modules/world/rallies.h"

typedef struct {
    BgTime road; // one way
    BgTime wait; // at the road's end, before the army acts
    // The rally that it joins; of no marches for any other army.
    BgRally joins;
} BgSchedule;

// For an army that could walk there in `walk`. Refuses a rally that the plan cannot open or join.
bool bg_plan_schedule(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                      const BgLandmark *landmark, BgTime walk, BgSchedule *schedule);
