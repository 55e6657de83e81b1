#include "game/balance/prices.h"

static int64_t cap_at(const BgResourceRule *rule, int level) {
    return bg_min(bg_compound(rule->cap, rule->cap_growth, rule->store == BG_NONE ? 0 : level),
                  BG_MAX_STOCK);
}

#define CAP(rule) &(rule)->cap, &(rule)->cap_growth, &(rule)->store

// The highest that a resource's store can be when that level of a building is paid for. A store's
// next level is paid out of the one before, and no store is ordered above the Town Hall.
static int store_level_by(const BgBalance *balance, const BgResourceRule *stock, int type,
                          int level) {
    if (type == BG_TOWN_HALL && stock->store != BG_NONE) {
        return balance->buildings[stock->store].town_hall_level < level ? level - 1 : 0;
    }
    return stock->store == type ? level - 1 : BG_MAX_LEVEL;
}

static void check_building(const BgBalance *balance, int type, int resource, BgFlaws *flaws) {
    const BgBuildingRule *rule = &balance->buildings[type];
    const BgResourceRule *stock = &balance->resources[resource];
    for (int level = rule->priced_level; level <= BG_MAX_LEVEL; level++) {
        int64_t price =
            bg_compound(rule->price.of[resource], rule->price_growth, level - rule->priced_level);
        int64_t cap = cap_at(stock, store_level_by(balance, stock, type, level));
        if (price > cap) {
            bg_flaw(flaws,
                    BG_SUSPECTS(&rule->price.of[resource], &rule->price_growth, &rule->priced_level,
                                CAP(stock),
                                &balance->buildings[bg_max(stock->store, 0)].town_hall_level),
                    "Level %d of the %s costs %lld %s, above every cap: a city can hold %lld by "
                    "then.",
                    level, bg_building_types.names[type], (long long)price,
                    bg_resources.names[resource], (long long)cap);
            return;
        }
    }
}

static void check_price(const BgBalance *balance, const char *what, const int32_t *price,
                        int resource, BgFlaws *flaws) {
    const BgResourceRule *stock = &balance->resources[resource];
    int64_t cap = cap_at(stock, BG_MAX_LEVEL);
    if (*price > cap) {
        bg_flaw(flaws, BG_SUSPECTS(price, CAP(stock)),
                "One %s costs %d %s, above every cap: a city can hold %lld.", what, *price,
                bg_resources.names[resource], (long long)cap);
    }
}

void bg_find_dead_ends(const BgBalance *balance, BgFlaws *flaws) {
    check_price(balance, "hurry", &balance->constants.hurry_crystals, BG_CRYSTALS, flaws);
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        for (int type = 0; type < BG_BUILDING_TYPES; type++) {
            check_building(balance, type, resource, flaws);
        }
        for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
            check_price(balance, bg_troop_types.names[troop],
                        &balance->troops[troop].price.of[resource], resource, flaws);
        }
    }
}
