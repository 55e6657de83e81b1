// Whom a player may march on. The same conditions hold at sending and on arrival.
#pragma once

#include "contracts/world.h"

// Why an army that reached the landmark now would turn back, or BG_NOT_TURNED. With a reason,
// bg_refusal tells more.
BgTurnReason bg_obstacle(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                         const BgLandmark *landmark);

// Refuses a plan that could not be sent now, whatever the player's troops and slots.
bool bg_find_target(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                    BgLandmark *landmark);

bool bg_mission_suits(BgMission mission, BgLandmarkKind kind);
