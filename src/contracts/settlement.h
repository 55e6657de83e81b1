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

// What one building of a type and level costs and gives, with a city's effects.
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

    BgBlueprint (*blueprint)(BgRealm *realm, BgPlayerId player, BgBuildingType type, int32_t level);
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

typedef struct {
    BgBuildingId building;
    BgBuildingType type;
    int32_t level;
    BgPoint corner;
} BgBuildingNews;

extern const BgShape bg_building_news_shape;

#define BG_SETTLEMENT_NAMES(X) \
    X(CODE, BG_OFF_GRID, "off_grid", 400) \
    X(CODE, BG_CELLS_TAKEN, "cells_taken", 409) \
    X(CODE, BG_TOWN_HALL_TOO_LOW, "town_hall_too_low", 409) \
    X(CODE, BG_NO_DEPOSIT, "no_deposit", 409) \
    X(CODE, BG_AT_MAX_LEVEL, "max_level", 409) \
    X(CODE, BG_HAS_ORDER, "has_order", 409) \
    X(CODE, BG_LAST_BUILDING, "last_building", 409) \
    X(CODE, BG_UNKNOWN_BUILDING, "unknown_building", 404) \
    X(EVENT, BG_BUILDING_PLACED, "building_placed", bg_building_news_shape) \
    X(EVENT, BG_BUILDING_MOVED, "building_moved", bg_building_news_shape) \
    X(EVENT, BG_BUILDING_DEMOLISHED, "building_demolished", bg_building_news_shape) \
    X(EVENT, BG_BUILDING_LEVEL_CHANGED, "building_level_changed", bg_building_news_shape) \
    X(EVENT, BG_TOWN_HALL_LEVEL_CHANGED, "town_hall_level_changed", bg_building_news_shape) \
    X(EVENT, BG_SETTLEMENT_RESTORING, "settlement_restoring", bg_nothing) \
    X(COUNTER, BG_BUILDING_IDS, "building", 2)
BG_DECLARE_CONTRACT(BG_SETTLEMENT, BG_SETTLEMENT_NAMES);

static inline const BgSettlement *bg_settlement(BgRealm *realm) {
    return bg_contract(realm, BG_SETTLEMENT);
}

typedef struct {
    int32_t of[BG_JOBS];
} BgPlaces;

BgPlaces bg_town_places(BgRealm *realm, BgPlayerId player);

// Tells Population of each job whose places differ from `before`.
void bg_places_may_have_changed(BgRealm *realm, BgPlayerId player, BgPlaces before);
