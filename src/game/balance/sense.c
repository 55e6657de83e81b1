#include "game/balance/sense.h"

#include <string.h>

static bool in_percents(const BgFixed *value, BgFlaw *flaw) {
    return *value % (BG_ONE / 100) == 0 ||
           bg_flawed(flaw, "It has more than two decimal places.") || bg_suspect(flaw, value);
}

static bool constants_make_sense(const BgConstants *all, BgFlaw *flaw) {
    const BgFixed *factors[] = {&all->famine_battle, &all->fatigue_battle, &all->counter_bonus,
                                &all->bonus_min,     &all->bonus_max,      &all->wall_bonus,
                                &all->luck,          &all->camp_growth};
    for (int i = 0; i < BG_COUNT_OF(factors); i++) {
        if (!in_percents(factors[i], flaw)) {
            return false;
        }
    }
    if (all->luck_steps % 2 == 0) {
        return bg_flawed(flaw, "It must be odd, so that one step is no luck.") ||
               bg_suspect(flaw, &all->luck_steps);
    }
    if (all->node_min > all->node_max) {
        return bg_flawed(flaw, "node_min is above node_max.") ||
               bg_suspect(flaw, &all->node_min, &all->node_max);
    }
    return bg_compound(all->camp_bandits, all->camp_growth, BG_MAX_LEVEL - 1) <= BG_MAX_SOLDIERS ||
           bg_flawed(flaw, "camp_bandits and camp_growth make a camp of more than %d.",
                     BG_MAX_SOLDIERS) ||
           bg_suspect(flaw, &all->camp_growth, &all->camp_bandits);
}

static bool starts_overlap(const BgBuildingRule *a, const BgBuildingRule *b) {
    return b->start_x != BG_NONE && a->start_x < b->start_x + b->width &&
           b->start_x < a->start_x + a->width && a->start_y < b->start_y + b->height &&
           b->start_y < a->start_y + a->height;
}

#define FOOTPRINT(rule) &(rule)->start_x, &(rule)->start_y, &(rule)->width, &(rule)->height

static bool start_fits(const BgBalance *balance, int type, BgFlaw *flaw) {
    const BgBuildingRule *rule = &balance->buildings[type];
    const char *name = bg_building_types.names[type];
    if (rule->start_x == BG_NONE || rule->start_y == BG_NONE) {
        return (rule->start_x == rule->start_y && type != BG_TOWN_HALL) ||
               bg_flawed(flaw, "The %s needs both start_x and start_y.", name) ||
               bg_suspect(flaw, FOOTPRINT(rule));
    }
    const int32_t *side = &balance->constants.grid_size;
    if (rule->start_x + rule->width > *side || rule->start_y + rule->height > *side) {
        return bg_flawed(flaw, "A new city's %s is off the grid.", name) ||
               bg_suspect(flaw, FOOTPRINT(rule), side);
    }
    for (const BgBuildingRule *other = balance->buildings; other < rule; other++) {
        if (starts_overlap(rule, other)) {
            return bg_flawed(flaw, "A new city's %s stands on its %s.", name,
                             bg_building_types.names[other - balance->buildings]) ||
                   bg_suspect(flaw, FOOTPRINT(rule), FOOTPRINT(other));
        }
    }
    return true;
}

static bool buildings_make_sense(const BgBalance *balance, BgFlaw *flaw) {
    const BgBuildingRule *hall = &balance->buildings[BG_TOWN_HALL];
    if (hall->count != 1 || hall->one_more_every != 0) {
        return bg_flawed(flaw, "A city has one town_hall.") ||
               bg_suspect(flaw, &hall->count, &hall->one_more_every);
    }
    for (int type = 0; type < BG_BUILDING_TYPES; type++) {
        const BgBuildingRule *rule = &balance->buildings[type];
        if (type != BG_TOWN_HALL && rule->priced_level != 1) {
            return bg_flawed(flaw, "A %s is built, so its priced_level must be 1.",
                             bg_building_types.names[type]) ||
                   bg_suspect(flaw, &rule->priced_level);
        }
        if (!in_percents(&rule->price_growth, flaw) || !start_fits(balance, type, flaw)) {
            return false;
        }
    }
    return true;
}

static bool work_makes_sense(const BgBalance *balance, BgFlaw *flaw) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        if (!in_percents(&balance->resources[resource].cap_growth, flaw)) {
            return false;
        }
    }
    return balance->jobs[BG_FARMER].makes == BG_FOOD || bg_flawed(flaw, "A farmer makes food.") ||
           bg_suspect(flaw, &balance->jobs[BG_FARMER].makes);
}

static bool curve_rises(const BgCurvePoint *curve, BgFlaw *flaw) {
    for (int point = 0; point < BG_CURVE_POINTS; point++) {
        const BgFixed *ratio = &curve[point].ratio;
        const BgFixed *before = &curve[point - (point > 0)].ratio;
        if ((point == 0 ? *ratio != 0 : *ratio <= *before) ||
            (point == BG_CURVE_POINTS - 1 && *ratio != BG_ONE)) {
            return bg_flawed(flaw, "The ratio must rise from 0 to 1.") ||
                   bg_suspect(flaw, ratio, before);
        }
    }
    return true;
}

static bool camps_make_sense(const BgBalance *balance, BgFlaw *flaw) {
    int32_t camps = 0;
    for (int level = 0; level < BG_MAX_LEVEL; level++) {
        camps += balance->levels[level].camp_weight;
    }
    int32_t bandits = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        bandits += balance->troops[troop].camp_weight;
    }
    return (camps > 0 && bandits > 0) || bg_flawed(flaw, "Every camp_weight is 0.") ||
           bg_suspect(flaw,
                      camps == 0 ? &balance->levels->camp_weight : &balance->troops->camp_weight);
}

static bool quest_makes_sense(const BgQuestRule *quests, const BgQuestRule *rule, BgFlaw *flaw) {
    bool of_building = rule->goal == BG_GOAL_BUILD || rule->goal == BG_GOAL_LEVEL;
    if (of_building != (rule->building != BG_NONE)) {
        return bg_flawed(flaw,
                         "The goals build and level need a building, and no other has one.") ||
               bg_suspect(flaw, &rule->building, &rule->goal);
    }
    if (rule->troop != BG_NONE && rule->goal != BG_GOAL_TRAIN) {
        return bg_flawed(flaw, "Only the goal train takes a troop.") ||
               bg_suspect(flaw, &rule->troop, &rule->goal);
    }
    if ((rule->goal == BG_GOAL_LEVEL || rule->goal == BG_GOAL_CAMP_LEVEL) &&
        rule->amount > BG_MAX_LEVEL) {
        return bg_flawed(flaw, "No level is above %d.", BG_MAX_LEVEL) ||
               bg_suspect(flaw, &rule->amount, &rule->goal);
    }
    for (const BgQuestRule *earlier = quests; earlier < rule; earlier++) {
        if (strcmp(earlier->quest, rule->quest) == 0) {
            return bg_flawed(flaw, "\"%s\" is given twice.", rule->quest) ||
                   bg_suspect(flaw, rule->quest, earlier->quest);
        }
    }
    return true;
}

bool bg_balance_makes_sense(const BgBalance *balance, BgFlaw *flaw) {
    bool sound = constants_make_sense(&balance->constants, flaw) &&
                 buildings_make_sense(balance, flaw) && work_makes_sense(balance, flaw) &&
                 curve_rises(balance->losses, flaw) && camps_make_sense(balance, flaw);
    for (int i = 0; sound && i < BG_MAX_QUESTS && balance->quests[i].quest[0]; i++) {
        sound = quest_makes_sense(balance->quests, &balance->quests[i], flaw);
    }
    return sound;
}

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

static bool building_is_affordable(const BgBalance *balance, int type, int resource, BgFlaw *flaw) {
    const BgBuildingRule *rule = &balance->buildings[type];
    const BgResourceRule *stock = &balance->resources[resource];
    for (int level = rule->priced_level; level <= BG_MAX_LEVEL; level++) {
        int64_t price =
            bg_compound(rule->price.of[resource], rule->price_growth, level - rule->priced_level);
        int64_t cap = cap_at(stock, store_level_by(balance, stock, type, level));
        if (price > cap) {
            return bg_flawed(flaw,
                             "Level %d of the %s costs %lld %s, above every cap: a city can hold "
                             "%lld by then.",
                             level, bg_building_types.names[type], (long long)price,
                             bg_resources.names[resource], (long long)cap) ||
                   bg_suspect(flaw, &rule->price.of[resource], &rule->price_growth,
                              &rule->priced_level, CAP(stock),
                              &balance->buildings[bg_max(stock->store, 0)].town_hall_level);
        }
    }
    return true;
}

static bool is_affordable(const BgBalance *balance, const char *what, const int32_t *price,
                          int resource, BgFlaw *flaw) {
    const BgResourceRule *stock = &balance->resources[resource];
    int64_t cap = cap_at(stock, BG_MAX_LEVEL);
    return *price <= cap ||
           bg_flawed(flaw, "One %s costs %d %s, above every cap: a city can hold %lld.", what,
                     *price, bg_resources.names[resource], (long long)cap) ||
           bg_suspect(flaw, price, CAP(stock));
}

bool bg_balance_is_affordable(const BgBalance *balance, BgFlaw *flaw) {
    bool fits =
        is_affordable(balance, "hurry", &balance->constants.hurry_crystals, BG_CRYSTALS, flaw);
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        for (int type = 0; fits && type < BG_BUILDING_TYPES; type++) {
            fits = building_is_affordable(balance, type, resource, flaw);
        }
        for (int troop = 0; fits && troop < BG_TROOP_TYPES; troop++) {
            fits = is_affordable(balance, bg_troop_types.names[troop],
                                 &balance->troops[troop].price.of[resource], resource, flaw);
        }
    }
    return fits;
}
