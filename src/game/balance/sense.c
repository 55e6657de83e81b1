#include "game/balance/sense.h"

#include <string.h>

#include "core/text.h"
#include "game/balance/values.h"
#include "game/balance/words.h"

static void check_percents(const BgFixed *value, BgFlaws *flaws) {
    if (*value % (BG_ONE / 100) != 0) {
        bg_flaw(flaws, BG_SUSPECTS(value), "It has more than two decimal places.");
    }
}

static void check_constants(const BgConstants *all, BgFlaws *flaws) {
    const BgFixed *factors[] = {&all->famine_battle, &all->fatigue_battle, &all->counter_bonus,
                                &all->bonus_min,     &all->bonus_max,      &all->wall_bonus,
                                &all->luck,          &all->camp_growth};
    for (int i = 0; i < BG_COUNT_OF(factors); i++) {
        check_percents(factors[i], flaws);
    }
    if (all->luck_steps % 2 == 0) {
        bg_flaw(flaws, BG_SUSPECTS(&all->luck_steps),
                "It must be odd, so that one step is no luck.");
    }
    if (all->node_min > all->node_max) {
        bg_flaw(flaws, BG_SUSPECTS(&all->node_min, &all->node_max), "node_min is above node_max.");
    }
    if (bg_compound(all->camp_bandits, all->camp_growth, BG_MAX_LEVEL - 1) > BG_MAX_SOLDIERS) {
        bg_flaw(flaws, BG_SUSPECTS(&all->camp_growth, &all->camp_bandits),
                "camp_bandits and camp_growth make a camp of more than %d.", BG_MAX_SOLDIERS);
    }
}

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
        check_percents(&rule->price_growth, flaws);
        check_start(balance, type, flaws);
    }
}

static void check_work(const BgBalance *balance, BgFlaws *flaws) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        check_percents(&balance->resources[resource].cap_growth, flaws);
    }
    if (balance->jobs[BG_FARMER].makes != BG_FOOD) {
        bg_flaw(flaws, BG_SUSPECTS(&balance->jobs[BG_FARMER].makes), "A farmer makes food.");
    }
}

static void check_curve(const BgCurvePoint *curve, BgFlaws *flaws) {
    for (int point = 0; point < BG_CURVE_POINTS; point++) {
        const BgFixed *ratio = &curve[point].ratio;
        const BgFixed *before = &curve[point - (point > 0)].ratio;
        if ((point == 0 ? *ratio != 0 : *ratio <= *before) ||
            (point == BG_CURVE_POINTS - 1 && *ratio != BG_ONE)) {
            bg_flaw(flaws, BG_SUSPECTS(ratio, before), "The ratio must rise from 0 to 1.");
        }
    }
}

static void check_camps(const BgBalance *balance, BgFlaws *flaws) {
    int32_t camps = 0;
    for (int level = 0; level < BG_MAX_LEVEL; level++) {
        camps += balance->levels[level].camp_weight;
    }
    if (camps == 0) {
        bg_flaw(flaws, BG_SUSPECTS(&balance->levels->camp_weight), "Every camp_weight is 0.");
    }
    int32_t bandits = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        bandits += balance->troops[troop].camp_weight;
    }
    if (bandits == 0) {
        bg_flaw(flaws, BG_SUSPECTS(&balance->troops->camp_weight), "Every camp_weight is 0.");
    }
}

static void check_quest(const BgQuestRule *quests, const BgQuestRule *rule, BgFlaws *flaws) {
    bool of_building = rule->goal == BG_GOAL_BUILD || rule->goal == BG_GOAL_LEVEL;
    if (of_building != (rule->building != BG_NONE)) {
        bg_flaw(flaws, BG_SUSPECTS(&rule->building, &rule->goal),
                "The goals build and level need a building, and no other has one.");
    }
    if (rule->troop != BG_NONE && rule->goal != BG_GOAL_TRAIN) {
        bg_flaw(flaws, BG_SUSPECTS(&rule->troop, &rule->goal),
                "Only the goal train takes a troop.");
    }
    if ((rule->goal == BG_GOAL_LEVEL || rule->goal == BG_GOAL_CAMP_LEVEL) &&
        rule->amount > BG_MAX_LEVEL) {
        bg_flaw(flaws, BG_SUSPECTS(&rule->amount, &rule->goal), "No level is above %d.",
                BG_MAX_LEVEL);
    }
    for (const BgQuestRule *earlier = quests; earlier < rule; earlier++) {
        if (strcmp(earlier->quest, rule->quest) == 0) {
            bg_flaw(flaws, BG_SUSPECTS(rule->quest, earlier->quest), "\"%s\" is given twice.",
                    rule->quest);
            return;
        }
    }
}

void bg_find_nonsense(const BgBalance *balance, BgFlaws *flaws) {
    check_constants(&balance->constants, flaws);
    check_buildings(balance, flaws);
    check_work(balance, flaws);
    check_curve(balance->losses, flaws);
    check_camps(balance, flaws);
    for (int i = 0; i < BG_MAX_QUESTS && balance->quests[i].quest[0]; i++) {
        check_quest(balance->quests, &balance->quests[i], flaws);
    }
}

static bool is_in_range(BgValue value, const BgBalance *balance) {
    const BgField *field = value.field;
    const char *element = (const char *)balance + value.offset;
    if (field->kind != BG_KIND_TEXT) {
        return bg_field_allows(field, bg_field_max(field), bg_element_get(field, element));
    }
    size_t size = bg_text_size(element, field->size);
    return size < field->size && strspn(element, BG_NAME_LETTERS) == size;
}

static bool refuse_value(BgRefusal *why, const BgBalance *balance, const void *suspect) {
    BgCell cell = bg_cell_at((size_t)((const char *)suspect - (const char *)balance));
    return bg_refusal_within(why, BG_BAD_BALANCE, "%s, %s, %s", cell.file->name,
                             bg_file_key(cell.file, cell.line), cell.value.column);
}

bool bg_balance_is_sound(const BgBalance *balance, BgRefusal *why) {
    for (int i = 0; i < bg_balance_shape.count; i++) {
        const BgField *file = &bg_balance_shape.fields[i];
        int columns = bg_file_columns(file);
        for (int cell = 0; bg_file_has_line(balance, file, cell / columns); cell++) {
            BgValue value = bg_file_value(file, cell / columns, cell % columns);
            if (!is_in_range(value, balance)) {
                bg_refusal_set(why, BG_BAD_BALANCE, "It is out of range.");
                return refuse_value(why, balance, (const char *)balance + value.offset);
            }
        }
    }
    BgFlaws flaws = {0};
    bg_find_nonsense(balance, &flaws);
    return bg_flawless(&flaws, why) || refuse_value(why, balance, flaws.items[0].suspects.of[0]);
}
