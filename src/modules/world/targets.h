// Where an army may go. The same conditions hold at sending and on arrival.
#pragma once

#include "contracts/missions.h"

// What the landmark's rule or the mission's has against it, or BG_NOT_TURNED. With a reason,
// bg_refusal tells more.
BgTurnReason bg_obstacle(BgRealm *realm, BgPlayerId player, const BgMissionRule *rule,
                         const BgLandmark *landmark, bool setting_out);

// The set of missions on which the player could send some army there now.
int32_t bg_missions_allowed(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark);

// Refuses a plan that could not be sent now, whatever the player's troops and slots.
bool bg_find_target(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                    BgLandmark *landmark);

// The seconds on the road, for an army that could be there in `walk`.
BgTime bg_seconds_to(BgRealm *realm, BgMission mission, const BgLandmark *landmark, BgTime walk);

// A landmark's defence as that player knows it, as a defence rule's `estimate` gives it.
bool bg_known_defence(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark,
                      BgDefence *defence, BgProspect *prospect);
