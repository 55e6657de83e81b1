// A city's buildings as they stand, and what they add up to.
#pragma once

#include "contracts/effects.h"
#include "contracts/settlement.h"

extern const BgTable bg_buildings_table;

int32_t bg_town_hall_level(BgRealm *realm, BgPlayerId player);
int32_t bg_building_count(BgRealm *realm, BgPlayerId player, BgBuildingType type);
int32_t bg_building_level(BgRealm *realm, BgPlayerId player, BgBuildingType type);
int32_t bg_housing(BgRealm *realm, BgPlayerId player);
int32_t bg_places(BgRealm *realm, BgPlayerId player, BgJob job);
BgList bg_building_list(BgRealm *realm, BgPlayerId player);
const BgBuilding *bg_building(BgRealm *realm, BgPlayerId player, BgBuildingId building);

// The type as a source of effects, once the city has a building of that level.
BgSourceState bg_best_with(BgRealm *realm, BgPlayerId player, BgBuildingType type, int32_t level);

// So much housing or so many places, with the city's effects. `supposing` may be NULL.
int32_t bg_housing_of(BgRealm *realm, BgPlayerId player, int32_t base,
                      const BgSourceState *supposing);
int32_t bg_places_of(BgRealm *realm, BgPlayerId player, BgJob job, int32_t base,
                     const BgSourceState *supposing);

// The whole city's, once one building of that type and level has risen by a level.
int32_t bg_housing_after(BgRealm *realm, BgPlayerId player, BgBuildingType type, int32_t level);
int32_t bg_places_after(BgRealm *realm, BgPlayerId player, BgJob job, int32_t level);

// Publishes an event about a stored building.
void bg_tell_of_building(BgRealm *realm, BgEventKind kind, const BgBuilding *building);

void bg_change_level(BgRealm *realm, const BgBuilding *building, int32_t level);
