// What the balance says of a type of building.
#pragma once

#include "contracts/settlement.h"

BgBlueprint bg_blueprint(BgRealm *realm, BgPlayerId player, BgBuildingType type, int32_t level);
int32_t bg_building_limit(BgRealm *realm, BgBuildingType type, int32_t town_hall_level);

// Of one building, before effects. Level 0 gives none.
int32_t bg_housing_at(const BgBalance *balance, BgBuildingType type, int32_t level);
int32_t bg_places_at(const BgJobRule *job, int32_t level);

// A building of level 1.
BgBuilding bg_new_building(BgRealm *realm, BgBuildingType type, BgPoint corner);
