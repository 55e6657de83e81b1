// Whom a player may march on. The same conditions hold at sending and on arrival.
#pragma once

#include "core/contracts/world.h"

// Why an army that reached the landmark now would turn back, or BG_NOT_TURNED.
BgTurnReason bg_obstacle(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark);

bool bg_mission_suits(BgMission mission, BgLandmarkKind kind);

// Refuses a tile with nothing on it for that mission.
bool bg_find_target(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                    BgLandmark *landmark);

// Refuses if there is an obstacle now.
bool bg_way_is_open(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark);
