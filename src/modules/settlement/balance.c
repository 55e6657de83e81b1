#include "modules/settlement/balance.h"

#include "contracts/balance_tables.h"
#include "contracts/effects.h"
#include "contracts/queue.h"
#include "modules/settlement/buildings.h"

static const BgField constant_fields[] = {
    {BG_INT(BgConstants, housing_base, 0, 100000)},
    {BG_INT(BgConstants, housing_per_town_hall_level, 0, 10000)},
    {BG_INT(BgConstants, housing_per_house_level, 0, 10000)},
    {BG_INT(BgConstants, grid_size, 8, BG_MAX_GRID)},
    {BG_INT(BgConstants, upgrade_queue, 1, BG_MAX_QUEUE)},
};
static const BgShape constant_shape = BG_SHAPE(BgConstants, constant_fields);

static const BgField building_fields[] = {
    {BG_INT(BgBuildingRule, width, 1, 8)},
    {BG_INT(BgBuildingRule, height, 1, 8)},
    {BG_LEVEL(BgBuildingRule, town_hall_level)},
    {BG_INT(BgBuildingRule, count, 1, 20)},
    {BG_LEVEL(BgBuildingRule, one_more_every), .optional = true},
    {BG_ENUM_OR_NONE(BgBuildingRule, deposit, bg_resources)},
    {BG_GOODS_COLUMNS(BgBuildingRule, price)},
    {BG_INT(BgBuildingRule, priced_level, 1, 2)},
    {BG_HUNDREDTHS(BgBuildingRule, price_growth, 100, 1000)},
    {BG_INT(BgBuildingRule, start_x, 0, BG_MAX_GRID), .optional = true, .absent = BG_NONE},
    {BG_INT(BgBuildingRule, start_y, 0, BG_MAX_GRID), .optional = true, .absent = BG_NONE},
};
static const BgShape building_shape = BG_SHAPE(BgBuildingRule, building_fields);

static const BgField level_fields[] = {
    {BG_INT(BgLevelRule, upgrade_seconds, 0, 365 * BG_DAY)},
    {BG_INT(BgLevelRule, reserve, 0, 100000)},
    {BG_INT(BgLevelRule, march_slots, 1, 50)},
    {BG_INT(BgLevelRule, camp_weight, 0, 1000)},
};
static const BgShape level_shape = BG_SHAPE(BgLevelRule, level_fields);
static const BgNames levels = {bg_numerals, BG_MAX_LEVEL};

static bool has_start(const BgBuildingRule *rule) {
    return rule->start_x != BG_NONE && rule->start_y != BG_NONE;
}

static bool starts_overlap(const BgBuildingRule *a, const BgBuildingRule *b) {
    return has_start(b) && a->start_x < b->start_x + b->width &&
           b->start_x < a->start_x + a->width && a->start_y < b->start_y + b->height &&
           b->start_y < a->start_y + a->height;
}

#define FOOTPRINT(rule) &(rule)->start_x, &(rule)->start_y, &(rule)->width, &(rule)->height

static void check_start(const BgBalance *balance, int type, BgFlaws *flaws) {
    const BgBuildingRule *rule = &balance->buildings[type];
    const char *name = bg_building_types.names[type];
    if (!has_start(rule)) {
        if (rule->start_x != rule->start_y || type == BG_TOWN_HALL) {
            bg_flaw(flaws, BG_SUSPECTS(FOOTPRINT(rule)), "The %s needs both start_x and start_y.",
                    name);
        }
        return;
    }
    const int32_t *side = &balance->constants.grid_size;
    if (rule->start_x + rule->width > *side || rule->start_y + rule->height > *side) {
        bg_flaw(flaws, BG_SUSPECTS(FOOTPRINT(rule), side), "A new city's %s is off the grid.",
                name);
    }
    for (const BgBuildingRule *other = balance->buildings; other < rule; other++) {
        if (starts_overlap(rule, other)) {
            bg_flaw(flaws, BG_SUSPECTS(FOOTPRINT(rule), FOOTPRINT(other)),
                    "A new city's %s stands on its %s.", name,
                    bg_building_types.names[other - balance->buildings]);
        }
    }
}

static void check_buildings(const BgBalance *balance, BgFlaws *flaws) {
    const BgBuildingRule *hall = &balance->buildings[BG_TOWN_HALL];
    if (hall->count != 1 || hall->one_more_every != 0) {
        bg_flaw(flaws, BG_SUSPECTS(&hall->count, &hall->one_more_every),
                "A city has one town_hall.");
    }
    for (int type = 0; type < BG_BUILDING_TYPES; type++) {
        const BgBuildingRule *rule = &balance->buildings[type];
        if (type != BG_TOWN_HALL && rule->priced_level != 1) {
            bg_flaw(flaws, BG_SUSPECTS(&rule->priced_level),
                    "A %s is built, so its priced_level must be 1.", bg_building_types.names[type]);
        }
        bg_check_percents(&rule->price_growth, flaws);
        check_start(balance, type, flaws);
    }
}

// The highest that a resource's store can be when that level of a building is paid for. A store's
// next level is paid out of the one before, and no store is ordered above the Town Hall.
static int store_level_by(const BgBalance *balance, const BgResourceRule *stock, int type,
                          int level) {
    if (type == BG_TOWN_HALL && stock->store != BG_NONE) {
        return balance->buildings[stock->store].town_hall_level < level ? level - 1 : 0;
    }
    return stock->store == type ? level - 1 : BG_MAX_LEVEL;
}

static void check_price(const BgBalance *balance, int type, int resource, BgFlaws *flaws) {
    const BgBuildingRule *rule = &balance->buildings[type];
    const BgResourceRule *stock = &balance->resources[resource];
    for (int level = rule->priced_level; level <= BG_MAX_LEVEL; level++) {
        int64_t price =
            bg_compound(rule->price.of[resource], rule->price_growth, level - rule->priced_level);
        int64_t cap = bg_base_cap(stock, store_level_by(balance, stock, type, level));
        if (price > cap) {
            bg_flaw(flaws,
                    BG_SUSPECTS(&rule->price.of[resource], &rule->price_growth, &rule->priced_level,
                                &stock->cap, &stock->cap_growth, &stock->store,
                                &balance->buildings[bg_max(stock->store, 0)].town_hall_level),
                    "Level %d of the %s costs %lld %s, above every cap: a city can hold %lld by "
                    "then.",
                    level, bg_building_types.names[type], (long long)price,
                    bg_resources.names[resource], (long long)cap);
            return;
        }
    }
}

static void check_prices(const BgBalance *balance, BgFlaws *flaws) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        for (int type = 0; type < BG_BUILDING_TYPES; type++) {
            check_price(balance, type, resource, flaws);
        }
    }
}

static const BgBalanceTable tables[] = {
    {BG_CONSTANTS, &constant_shape, BG_SHARED(constants)},
    {BG_KEYED_TABLE, &building_shape, "buildings", "building", &bg_building_types,
     BG_SHARED(buildings), .check = check_buildings, .check_design = check_prices},
    {BG_KEYED_TABLE, &level_shape, "levels", "level", &levels, BG_SHARED(levels)},
};

static int32_t best_level(BgRealm *realm, BgPlayerId player, int32_t type) {
    return bg_building_level(realm, player, type);
}

static const BgSources buildings = {&bg_building_types, .level = best_level};

const BgExtension bg_settlement_balance[] = {
    BG_EXTEND_ONE(bg_effect_sources, &buildings), BG_EXTEND(bg_balance_tables, tables), {0}};
