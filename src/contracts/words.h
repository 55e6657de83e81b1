// The game's vocabulary, which every contract shares. Saves hold these by position and by name:
// add at the end, and rename nothing.
#pragma once

#include "core/shape.h"

#define BG_WORD_CONSTANT(constant, name) constant,

typedef enum {
    BG_WOOD,
    BG_FOOD,
    BG_STONE,
    BG_METAL,
    BG_GOLD,
    BG_CRYSTALS,
    BG_RESOURCES
} BgResource;

typedef enum {
    BG_FARMER,
    BG_WOODCUTTER,
    BG_STONECUTTER,
    BG_METAL_MINER,
    BG_GOLD_MINER,
    BG_JOBS
} BgJob;

#define BG_BUILDING_LIST(X) \
    X(BG_TOWN_HALL, "town_hall") \
    X(BG_HOUSE, "house") \
    X(BG_FARM, "farm") \
    X(BG_SAWMILL, "sawmill") \
    X(BG_QUARRY, "quarry") \
    X(BG_METAL_MINE, "metal_mine") \
    X(BG_GOLD_MINE, "gold_mine") \
    X(BG_WAREHOUSE, "warehouse") \
    X(BG_GRANARY, "granary") \
    X(BG_BARRACKS, "barracks") \
    X(BG_WALL, "wall") \
    X(BG_SMITHY, "smithy") \
    X(BG_MARKET_HALL, "market")

typedef enum {
    BG_BUILDING_LIST(BG_WORD_CONSTANT) BG_BUILDING_TYPES
} BgBuildingType;

#define BG_TROOP_LIST(X) \
    X(BG_INFANTRY, "infantry") \
    X(BG_ARCHER, "archer") \
    X(BG_CAVALRY, "cavalry") \
    X(BG_SIEGE, "siege")

typedef enum {
    BG_TROOP_LIST(BG_WORD_CONSTANT) BG_TROOP_TYPES
} BgTroop;

typedef enum {
    BG_WORLD_CHANNEL,
    BG_CIRCLE_CHANNEL,
    BG_CHANNELS
} BgChannel;

typedef struct {
    int64_t n;
} BgBuildingId;

typedef struct {
    int64_t n;
} BgOrderId;

typedef struct {
    int64_t n;
} BgMarchId;

typedef struct {
    int64_t n;
} BgBattleId;

typedef struct {
    int64_t n;
} BgCircleId;

#define BG_MAX_LEVEL 10

// The most soldiers of one city or one side, which keeps battles exact within 128 bits.
#define BG_MAX_SOLDIERS 100000

extern const BgNames bg_resources;
extern const BgNames bg_jobs;
extern const BgNames bg_building_types;
extern const BgNames bg_troop_types;
extern const BgNames bg_channels;

// Whole units of each resource.
typedef struct {
    int32_t of[BG_RESOURCES];
} BgGoods;

// Soldiers of each type.
typedef struct {
    int32_t of[BG_TROOP_TYPES];
} BgTroops;

// A tile of the map, or a cell of a city.
typedef struct {
    int32_t x;
    int32_t y;
} BgPoint;

#define BG_GOODS(Type, member) BG_COUNT(Type, member), .keys = &bg_resources, .sparse = true
#define BG_TROOPS(Type, member) \
    BG_INT(Type, member, 0, BG_MAX_SOLDIERS), .keys = &bg_troop_types, .sparse = true
#define BG_LEVEL(Type, member) BG_INT(Type, member, 1, BG_MAX_LEVEL)
#define BG_ENUM_OR_NONE(Type, member, of) BG_ENUM(Type, member, of), .optional = true, .absent = -1

// `x` and `y`, among the parent's members.
extern const BgShape bg_point_shape;
#define BG_POINT(Type, member) BG_STRUCT(Type, member, bg_point_shape), .flat = true

static inline int64_t bg_goods_total(BgGoods goods) {
    int64_t total = 0;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        total += goods.of[resource];
    }
    return total;
}

static inline BgGoods bg_goods_minus(BgGoods a, BgGoods b) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        a.of[resource] -= b.of[resource];
    }
    return a;
}

static inline int32_t bg_troops_total(BgTroops troops) {
    int32_t total = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        total += troops.of[troop];
    }
    return total;
}

static inline int bg_most_numerous(BgTroops troops) {
    int most = 0;
    for (int troop = 1; troop < BG_TROOP_TYPES; troop++) {
        most = troops.of[troop] > troops.of[most] ? troop : most;
    }
    return most;
}

static inline BgTroops bg_troops_plus(BgTroops a, BgTroops b) {
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        a.of[troop] += b.of[troop];
    }
    return a;
}

static inline BgTroops bg_troops_minus(BgTroops a, BgTroops b) {
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        a.of[troop] -= b.of[troop];
    }
    return a;
}
