// Settlement: the buildings on a city's grid, and the housing and places that they give.
#pragma once

#include "contracts/orders.h"

// Narrow, as a realm holds millions.
typedef struct {
    uint16_t type; // a BgBuildingType
    int16_t level;
    BgPoint corner;
    int16_t width;
    int16_t height;
} BgBuilding;

typedef struct {
    BgBuildingId id;
    BgBuilding building;
} BgPlacedBuilding;

extern const BgShape bg_building_shape;

// What one building of a type and level costs and gives.
typedef struct {
    BgGoods price;
    int32_t seconds; // to upgrade to it
    int32_t housing;
    int32_t job; // a BgJob, or BG_NONE
    int32_t places;
} BgBlueprint;

typedef struct {
    int32_t (*town_hall_level)(BgRealm *realm, BgPlayerId player);
    int32_t (*building_count)(BgRealm *realm, BgPlayerId player, BgBuildingType type);
    // Of the best of that type; 0 with none.
    int32_t (*building_level)(BgRealm *realm, BgPlayerId player, BgBuildingType type);
    int32_t (*housing)(BgRealm *realm, BgPlayerId player);
    int32_t (*places)(BgRealm *realm, BgPlayerId player, BgJob job);

    // Of BgPlacedBuilding, in scratch memory.
    BgList (*buildings)(BgRealm *realm, BgPlayerId player);
    // NULL after a refusal.
    const BgBuilding *(*building)(BgRealm *realm, BgPlayerId player, BgBuildingId building);

    BgBlueprint (*blueprint)(BgRealm *realm, BgBuildingType type, int32_t level);
    // How many of a type a Town Hall of that level allows.
    int32_t (*limit)(BgRealm *realm, BgBuildingType type, int32_t town_hall_level);

    // Each of these refuses as its deed would. `can_build` leaves the cells out.
    bool (*can_build)(BgRealm *realm, BgPlayerId player, BgBuildingType type);
    bool (*can_build_at)(BgRealm *realm, BgPlayerId player, BgBuildingType type, BgPoint corner);
    bool (*can_upgrade)(BgRealm *realm, BgPlayerId player, BgBuildingId building);
    bool (*can_demolish)(BgRealm *realm, BgPlayerId player, BgBuildingId building);

    // The free place nearest the Town Hall. Refuses if there is none.
    bool (*find_place)(BgRealm *realm, BgPlayerId player, BgBuildingType type, BgPoint *corner);

    bool (*build)(BgRealm *realm, BgPlayerId player, BgBuildingType type, BgPoint corner,
                  BgBuildingId *building);
    bool (*upgrade)(BgRealm *realm, BgPlayerId player, BgBuildingId building, BgOrderId *order);
    bool (*move)(BgRealm *realm, BgPlayerId player, BgBuildingId building, BgPoint corner);
    bool (*demolish)(BgRealm *realm, BgPlayerId player, BgBuildingId building);

    // Free of charge and of the Town Hall's limits, for tools and for founding neighbours.
    // `set_level` cancels the building's order. `grant` raises the city's first building of that
    // type to at least `level`, placing one if need be.
    bool (*set_level)(BgRealm *realm, BgPlayerId player, BgBuildingId building, int32_t level);
    bool (*grant)(BgRealm *realm, BgPlayerId player, BgBuildingType type, int32_t level);

    BgOrders orders;
} BgSettlement;

static inline const BgSettlement *bg_settlement(BgRealm *realm) {
    return bg_contract(realm, BG_SETTLEMENT);
}

typedef struct {
    int32_t of[BG_JOBS];
} BgPlaces;

BgPlaces bg_town_places(BgRealm *realm, BgPlayerId player);

// Tells Population of each job whose places differ from `before`.
void bg_places_may_have_changed(BgRealm *realm, BgPlayerId player, BgPlaces before);
