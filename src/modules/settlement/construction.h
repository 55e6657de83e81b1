// Building, moving and demolishing.
#pragma once

#include "contracts/settlement.h"

bool bg_can_build(BgRealm *realm, BgPlayerId player, BgBuildingType type);
bool bg_can_build_at(BgRealm *realm, BgPlayerId player, BgBuildingType type, BgPoint corner);
bool bg_can_demolish(BgRealm *realm, BgPlayerId player, BgBuildingId building);
bool bg_build(BgRealm *realm, BgPlayerId player, BgBuildingType type, BgPoint corner,
              BgBuildingId *building);
bool bg_move(BgRealm *realm, BgPlayerId player, BgBuildingId building, BgPoint corner);
bool bg_demolish(BgRealm *realm, BgPlayerId player, BgBuildingId building);
bool bg_grant(BgRealm *realm, BgPlayerId player, BgBuildingType type, int32_t level);

// A new city's buildings.
bool bg_lay_out(BgRealm *realm, BgPlayerId player, BgKit kit);
