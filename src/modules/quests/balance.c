#include "modules/quests/balance.h"

static const char *const act_names[] = {"any", "peace", "raids", "siege"};
static const BgNames acts = BG_NAMES(act_names);

static const BgField fields[] = {
    {BG_TEXT(BgQuestRule, quest)},
    {BG_ENUM(BgQuestRule, goal, bg_goals)},
    {BG_ENUM_OR_NONE(BgQuestRule, building, bg_building_types)},
    {BG_ENUM_OR_NONE(BgQuestRule, troop, bg_troop_types)},
    {BG_INT(BgQuestRule, amount, 1, BG_MAX_AMOUNT)},
    {BG_GOODS_COLUMNS(BgQuestRule, reward)},
    {BG_ENUM(BgQuestRule, act, acts), .optional = true},
};
static const BgShape shape = BG_SHAPE(BgQuestRule, fields);
static const BgNames turns = {bg_numerals, BG_MAX_QUESTS};

static const char *const first_names[] = {
    "first_house", "hands_to_work",  "barracks",    "first_recruits", "first_camp",
    "town_hall_2", "send_gatherers", "garrison",    "circle",         "warehouse",
    "granary",     "second_house",   "mine",        "sawmill_2",      "barracks_2",
    "archers",     "wall",           "town_hall_3", "camp_3",         "scout",
    "full_carts",  "people_400",     "town_hall_4", "cavalry",        "raid",
    "town_hall_5", "siege",          "camps_25",    "town_hall_7",    "people_1000",
    "camp_8",      "town_hall_10"};
static const BgNames first_quests = BG_NAMES(first_names);

static void check_quest(const BgQuestRule *rule, BgFlaws *flaws) {
    bool of_building = rule->goal == BG_GOAL_BUILD || rule->goal == BG_GOAL_LEVEL;
    if (of_building != (rule->building != BG_NONE)) {
        bg_flaw(flaws, BG_SUSPECTS(&rule->building, &rule->goal),
                "The goals build and level need a building, and no other has one.");
    }
    if (rule->troop != BG_NONE && rule->goal != BG_GOAL_TRAIN) {
        bg_flaw(flaws, BG_SUSPECTS(&rule->troop, &rule->goal),
                "Only the goal train takes a troop.");
    }
    if ((rule->goal == BG_GOAL_LEVEL || rule->goal == BG_GOAL_CAMP_LEVEL ||
         rule->goal == BG_GOAL_BOGATYR_LEVEL) &&
        rule->amount > BG_MAX_LEVEL) {
        bg_flaw(flaws, BG_SUSPECTS(&rule->amount, &rule->goal), "No level is above %d.",
                BG_MAX_LEVEL);
    }
}

static void check(const BgBalance *balance, BgFlaws *flaws) {
    BgList rules = bg_lines(balance, &bg_quest_rules);
    for (int32_t i = 0; i < rules.count; i++) {
        check_quest((const BgQuestRule *)rules.items + i, flaws);
    }
}

const BgBalanceTable bg_quest_rules = {
    BG_REPLACED_LIST, &shape, "quests", .keys = &turns, .first_lines = &first_quests,
    .check = check};
