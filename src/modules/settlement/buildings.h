// A city's buildings as they stand, and what they add up to.
#pragma once

#include "contracts/settlement.h"

extern const BgTable bg_buildings_table;

int32_t bg_town_hall_level(BgRealm *realm, BgPlayerId player);
int32_t bg_building_count(BgRealm *realm, BgPlayerId player, BgBuildingType type);
int32_t bg_building_level(BgRealm *realm, BgPlayerId player, BgBuildingType type);
int32_t bg_housing(BgRealm *realm, BgPlayerId player);
int32_t bg_places(BgRealm *realm, BgPlayerId player, BgJob job);
BgList bg_building_list(BgRealm *realm, BgPlayerId player);
const BgBuilding *bg_building(BgRealm *realm, BgPlayerId player, BgBuildingId building);

// Publishes an event about a stored building.
void bg_tell_of_building(BgRealm *realm, BgEventKind kind, const BgBuilding *building);

// Tells Population of the places that a building gained or lost. Level 0 is no building.
void bg_tell_of_places(BgRealm *realm, const BgBuilding *building, int32_t from, int32_t to);

void bg_change_level(BgRealm *realm, const BgBuilding *building, int32_t level);
