#include "game/balance/sense.h"

#include <string.h>

#define refuse(why, ...) bg_refusal_set(why, BG_BAD_BALANCE, __VA_ARGS__)

static bool in_percents(BgFixed value, const char *file, const char *name, BgRefusal *why) {
    return value % (BG_ONE / 100) == 0 ||
           refuse(why, "%s.csv: %s has more than two decimal places.", file, name);
}

static bool constants_make_sense(const BgConstants *constants, BgRefusal *why) {
#define IN_PERCENTS(member) in_percents(constants->member, "constants", #member, why)
    if (!IN_PERCENTS(famine_battle) || !IN_PERCENTS(fatigue_battle) ||
        !IN_PERCENTS(counter_bonus) || !IN_PERCENTS(bonus_min) || !IN_PERCENTS(bonus_max) ||
        !IN_PERCENTS(wall_bonus) || !IN_PERCENTS(luck) || !IN_PERCENTS(camp_growth)) {
        return false;
    }
    if (constants->luck_steps % 2 == 0) {
        return refuse(why, "constants.csv: luck_steps must be odd, so that one step is no luck.");
    }
    if (constants->node_min > constants->node_max) {
        return refuse(why, "constants.csv: node_min is above node_max.");
    }
    return bg_compound(constants->camp_bandits, constants->camp_growth, BG_MAX_LEVEL - 1) <=
               BG_MAX_SOLDIERS ||
           refuse(why, "constants.csv: camp_bandits and camp_growth make a camp of more than %d.",
                  BG_MAX_SOLDIERS);
}

static bool starts_overlap(const BgBuildingRule *a, const BgBuildingRule *b) {
    return b->start_x != BG_NONE && a->start_x < b->start_x + b->width &&
           b->start_x < a->start_x + a->width && a->start_y < b->start_y + b->height &&
           b->start_y < a->start_y + a->height;
}

static bool start_fits(const BgBalance *balance, int type, BgRefusal *why) {
    const BgBuildingRule *rule = &balance->buildings[type];
    const char *name = bg_building_types.names[type];
    if (rule->start_x == BG_NONE || rule->start_y == BG_NONE) {
        return (rule->start_x == rule->start_y && type != BG_TOWN_HALL) ||
               refuse(why, "buildings.csv: %s needs both start_x and start_y.", name);
    }
    int32_t side = balance->constants.grid_size;
    if (rule->start_x + rule->width > side || rule->start_y + rule->height > side) {
        return refuse(why, "buildings.csv: a new city's %s is off the grid.", name);
    }
    for (int other = 0; other < type; other++) {
        if (starts_overlap(rule, &balance->buildings[other])) {
            return refuse(why, "buildings.csv: a new city's %s stands on its %s.", name,
                          bg_building_types.names[other]);
        }
    }
    return true;
}

static bool buildings_make_sense(const BgBalance *balance, BgRefusal *why) {
    const BgBuildingRule *hall = &balance->buildings[BG_TOWN_HALL];
    if (hall->count != 1 || hall->one_more_every != 0) {
        return refuse(why, "buildings.csv: a city has one town_hall.");
    }
    for (int type = 0; type < BG_BUILDING_TYPES; type++) {
        const BgBuildingRule *rule = &balance->buildings[type];
        if (type != BG_TOWN_HALL && rule->priced_level != 1) {
            return refuse(why, "buildings.csv: %s is built, so its priced_level must be 1.",
                          bg_building_types.names[type]);
        }
        if (!in_percents(rule->price_growth, "buildings", "price_growth", why) ||
            !start_fits(balance, type, why)) {
            return false;
        }
    }
    return true;
}

static bool work_makes_sense(const BgBalance *balance, BgRefusal *why) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        if (!in_percents(balance->resources[resource].cap_growth, "resources", "cap_growth", why)) {
            return false;
        }
    }
    return balance->jobs[BG_FARMER].makes == BG_FOOD ||
           refuse(why, "jobs.csv: a farmer makes food.");
}

static bool war_makes_sense(const BgBalance *balance, BgRefusal *why) {
    const BgCurvePoint *curve = balance->losses;
    bool rises = curve[0].ratio == 0 && curve[BG_CURVE_POINTS - 1].ratio == BG_ONE;
    for (int point = 1; point < BG_CURVE_POINTS; point++) {
        rises = rises && curve[point - 1].ratio < curve[point].ratio;
    }
    if (!rises) {
        return refuse(why, "losses.csv: ratio must rise from 0 to 1.");
    }
    int32_t camps = 0;
    for (int level = 0; level < BG_MAX_LEVEL; level++) {
        camps += balance->levels[level].camp_weight;
    }
    int32_t bandits = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        bandits += balance->troops[troop].camp_weight;
    }
    return (camps > 0 && bandits > 0) ||
           refuse(why, "%s.csv: every camp_weight is 0.", camps == 0 ? "levels" : "troops");
}

static bool quests_make_sense(const BgQuestRule *quests, BgRefusal *why) {
    for (const BgQuestRule *rule = quests; rule < quests + BG_MAX_QUESTS && rule->quest[0];
         rule++) {
        bool of_building = rule->goal == BG_GOAL_BUILD || rule->goal == BG_GOAL_LEVEL;
        if (of_building != (rule->building != BG_NONE) ||
            (rule->troop != BG_NONE && rule->goal != BG_GOAL_TRAIN)) {
            return refuse(why,
                          "quests.csv: %s: the goals build and level need a building, and only "
                          "train takes a troop.",
                          rule->quest);
        }
        if ((rule->goal == BG_GOAL_LEVEL || rule->goal == BG_GOAL_CAMP_LEVEL) &&
            rule->amount > BG_MAX_LEVEL) {
            return refuse(why, "quests.csv: %s: no level is above %d.", rule->quest, BG_MAX_LEVEL);
        }
        for (const BgQuestRule *earlier = quests; earlier < rule; earlier++) {
            if (strcmp(earlier->quest, rule->quest) == 0) {
                return refuse(why, "quests.csv: %s is given twice.", rule->quest);
            }
        }
    }
    return true;
}

bool bg_balance_makes_sense(const BgBalance *balance, BgRefusal *why) {
    return constants_make_sense(&balance->constants, why) && buildings_make_sense(balance, why) &&
           work_makes_sense(balance, why) && war_makes_sense(balance, why) &&
           quests_make_sense(balance->quests, why);
}
