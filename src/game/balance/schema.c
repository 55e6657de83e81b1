#include "game/balance/schema.h"

#include "contracts/queue.h"

// The ranges are wide enough for any sensible game and keep every sum and product in the rules
// from overflowing. Bounds of decimals are in hundredths.
#define DECIMAL(Type, member, low, high) \
    BG_FIELD(Type, member, BG_KIND_DECIMAL), .min = (low) * (BG_ONE / 100), \
                                             .max = (high) * (BG_ONE / 100)
#define SHARE(Type, member) DECIMAL(Type, member, 0, 100)
#define RATE(Type, member) DECIMAL(Type, member, 0, 100000)
#define PRICE(Type) \
    BG_INT(Type, price, 0, MAX_AMOUNT), .keys = &bg_resources, .sparse = true, .flat = true
#define MAX_AMOUNT 100000000
#define MAX_HOURS 8760

static const BgField constant_fields[] = {
    {RATE(BgConstants, growth_per_hour)},
    {RATE(BgConstants, food_per_civilian)},
    {RATE(BgConstants, food_per_recruit)},
    {RATE(BgConstants, food_per_soldier)},
    {RATE(BgConstants, food_per_wounded)},
    {SHARE(BgConstants, famine_production)},
    {SHARE(BgConstants, famine_battle)},
    {BG_BOOL(BgConstants, reserve_may_work)},
    {BG_INT(BgConstants, max_offline_hours, 1, MAX_HOURS)},
    {BG_INT(BgConstants, famine_history_hours, 1, MAX_HOURS)},
    {BG_INT(BgConstants, presence_minutes, 1, 60)},
    {BG_INT(BgConstants, people_per_soldier, 1, 20)},
    {BG_INT(BgConstants, start_civilians, 0, 100000)},
    {DECIMAL(BgConstants, yield_per_level, 0, 1000)},
    {BG_INT(BgConstants, hurry_seconds, 1, BG_DAY)},
    {BG_INT(BgConstants, hurry_crystals, 0, 1000)},
    {BG_INT(BgConstants, housing_base, 0, 100000)},
    {BG_INT(BgConstants, housing_per_town_hall_level, 0, 10000)},
    {BG_INT(BgConstants, housing_per_house_level, 0, 10000)},
    {BG_INT(BgConstants, grid_size, 8, BG_MAX_GRID)},
    {BG_INT(BgConstants, upgrade_queue, 1, BG_MAX_QUEUE)},
    {BG_INT(BgConstants, training_queue, 1, BG_MAX_QUEUE)},
    {DECIMAL(BgConstants, training_cut_per_level, 0, 11)},
    {SHARE(BgConstants, wounded_share)},
    {BG_INT(BgConstants, wounded_hours, 1, MAX_HOURS)},
    {DECIMAL(BgConstants, counter_bonus, 0, 400)},
    {SHARE(BgConstants, fatigue_battle)},
    {DECIMAL(BgConstants, bonus_min, -100, 0)},
    {DECIMAL(BgConstants, bonus_max, 0, 1000)},
    {SHARE(BgConstants, wall_bonus)},
    {BG_INT(BgConstants, siege_per_wall_level, 1, BG_MAX_SOLDIERS)},
    {DECIMAL(BgConstants, luck, 0, 50)},
    {BG_INT(BgConstants, luck_steps, 1, 2001)},
    {SHARE(BgConstants, risk_low_from)},
    {SHARE(BgConstants, risk_even_from)},
    {BG_INT(BgConstants, plot_side, BG_MIN_PLOT, BG_MAX_PLOT)},
    {BG_INT(BgConstants, home_camp_tiles, 2, 10)},
    {SHARE(BgConstants, both_deposits_share)},
    {SHARE(BgConstants, camp_density)},
    {SHARE(BgConstants, node_density)},
    {BG_INT(BgConstants, tired_after_minutes, 0, 100000)},
    {BG_INT(BgConstants, camp_bandits, 1, BG_MAX_SOLDIERS)},
    {DECIMAL(BgConstants, camp_growth, 100, 1000)},
    {BG_INT(BgConstants, camp_return_minutes, 1, 100000)},
    {BG_INT(BgConstants, loot_per_bandit, 0, 10000)},
    {BG_INT(BgConstants, crystals_per_camp_level, 0, 10000)},
    {BG_INT(BgConstants, node_min, 1, MAX_AMOUNT)},
    {BG_INT(BgConstants, node_max, 1, MAX_AMOUNT)},
    {BG_INT(BgConstants, gather_hours, 1, MAX_HOURS)},
    {BG_INT(BgConstants, node_refill_hours, 1, MAX_HOURS)},
    {SHARE(BgConstants, plunder_share)},
    {SHARE(BgConstants, plunder_safe_share)},
    {BG_INT(BgConstants, protection_hours, 0, MAX_HOURS)},
    {BG_INT(BgConstants, truce_hours, 0, MAX_HOURS)},
    {BG_INT(BgConstants, grudge_hours, 0, MAX_HOURS)},
    {BG_LEVEL(BgConstants, size_gap_levels)},
    {BG_INT(BgConstants, attack_warning_minutes, 0, 100000)},
    {SHARE(BgConstants, scout_share)},
    {BG_LEVEL(BgConstants, aid_town_hall_level)},
    {BG_INT(BgConstants, circle_size, 1, 200)},
    {BG_INT(BgConstants, circle_applicants, 1, 200)},
    {BG_INT(BgConstants, expelled_hours, 0, MAX_HOURS)},
    {BG_INT(BgConstants, message_characters, 1, 3000)},
    {BG_INT(BgConstants, messages_kept, 1, 1000)},
    {BG_INT(BgConstants, messages_in_burst, 1, 100)},
    {BG_INT(BgConstants, burst_seconds, 0, BG_HOUR)},
    {BG_INT(BgConstants, blocks_kept, 1, 1000)},
    {BG_INT(BgConstants, bot_waking_hours, 12, 24)},
    {BG_INT(BgConstants, bot_visit_turns, 1, 5)},
    {BG_INT(BgConstants, bot_turn_minutes, 1, 5)},
    {BG_INT(BgConstants, bot_sight_tiles, 1, 32)},
    {BG_INT(BgConstants, bot_rest_hours, 0, MAX_HOURS)},
    {BG_INT(BgConstants, bot_circle_size, 0, 200)},
    {BG_INT(BgConstants, letter_characters, 1, 3000)},
    {BG_INT(BgConstants, letters_kept, 1, 1000)},
    {BG_INT(BgConstants, reports_kept, 1, 1000)},
    {BG_INT(BgConstants, realm_reports_kept, 10, MAX_AMOUNT)},
    {BG_INT(BgConstants, rivals_kept, 1, 1000)},
    {BG_INT(BgConstants, restart_days, 0, 365)},
    {BG_INT(BgConstants, absence_minutes, 15, 10080)},
};

static const BgField resource_fields[] = {
    {BG_INT(BgResourceRule, kit, 0, MAX_AMOUNT)},
    {BG_INT(BgResourceRule, cap, 1, MAX_AMOUNT)},
    {BG_ENUM_OR_NONE(BgResourceRule, store, bg_building_types)},
    {DECIMAL(BgResourceRule, cap_growth, 100, 1000)},
    {RATE(BgResourceRule, town_hall_per_hour)},
    {RATE(BgResourceRule, gather_per_hour)},
};

static const BgField job_fields[] = {
    {BG_ENUM(BgJobRule, building, bg_building_types)},
    {BG_ENUM(BgJobRule, makes, bg_resources)},
    {RATE(BgJobRule, yield)},
    {BG_INT(BgJobRule, places, 0, 100000)},
    {BG_INT(BgJobRule, places_per_level, 0, 10000)},
    {BG_INT(BgJobRule, start_workers, 0, 100000)},
};

static const BgField building_fields[] = {
    {BG_INT(BgBuildingRule, width, 1, 8)},
    {BG_INT(BgBuildingRule, height, 1, 8)},
    {BG_LEVEL(BgBuildingRule, town_hall_level)},
    {BG_INT(BgBuildingRule, count, 1, 20)},
    {BG_LEVEL(BgBuildingRule, one_more_every), .optional = true},
    {BG_ENUM_OR_NONE(BgBuildingRule, deposit, bg_resources)},
    {PRICE(BgBuildingRule)},
    {BG_INT(BgBuildingRule, priced_level, 1, 2)},
    {DECIMAL(BgBuildingRule, price_growth, 100, 1000)},
    {BG_INT(BgBuildingRule, start_x, 0, BG_MAX_GRID), .optional = true, .absent = BG_NONE},
    {BG_INT(BgBuildingRule, start_y, 0, BG_MAX_GRID), .optional = true, .absent = BG_NONE},
};

static const BgField level_fields[] = {
    {BG_INT(BgLevelRule, upgrade_seconds, 0, 365 * BG_DAY)},
    {BG_INT(BgLevelRule, reserve, 0, 100000)},
    {BG_INT(BgLevelRule, march_slots, 1, 50)},
    {BG_INT(BgLevelRule, camp_weight, 0, 1000)},
};

static const BgField troop_fields[] = {
    {BG_INT(BgTroopRule, strength, 1, 1000)},
    {BG_ENUM_OR_NONE(BgTroopRule, beats, bg_troop_types)},
    {BG_BOOL(BgTroopRule, breaks_walls)},
    {BG_INT(BgTroopRule, seconds_per_tile, 1, BG_HOUR)},
    {BG_INT(BgTroopRule, carries, 0, 10000)},
    {BG_INT(BgTroopRule, training_seconds, 1, BG_DAY)},
    {BG_LEVEL(BgTroopRule, barracks_level)},
    {PRICE(BgTroopRule)},
    {BG_INT(BgTroopRule, kit, 0, BG_MAX_SOLDIERS / BG_TROOP_TYPES)},
    {BG_INT(BgTroopRule, camp_weight, 0, 100)},
};

static const BgField point_fields[] = {
    {SHARE(BgCurvePoint, ratio)},
    {SHARE(BgCurvePoint, winner_loses)},
    {SHARE(BgCurvePoint, loser_loses)},
};

static const BgField neighbour_fields[] = {
    {BG_LEVEL(BgNeighbourRule, town_hall_level)},
    {BG_LEVEL(BgNeighbourRule, building_level)},
    {BG_INT(BgNeighbourRule, wall_level, 0, BG_MAX_LEVEL)},
    {BG_INT(BgNeighbourRule, troops, 0, BG_MAX_SOLDIERS / BG_TROOP_TYPES), .keys = &bg_troop_types,
     .sparse = true, .flat = true},
    {SHARE(BgNeighbourRule, stores_filled)},
};

static const BgField character_fields[] = {
    {BG_INT(BgCharacterRule, visits_per_day, 1, 24)},
    {SHARE(BgCharacterRule, army_share)},
    {SHARE(BgCharacterRule, garrison_share)},
    {DECIMAL(BgCharacterRule, harvest_share, 0, 300)},
    {SHARE(BgCharacterRule, least_chance)},
    {SHARE(BgCharacterRule, loss_share)},
    {SHARE(BgCharacterRule, wall_share)},
    {BG_INT(BgCharacterRule, fights_per_visit, 0, 20)},
    {BG_BOOL(BgCharacterRule, raids)},
    {BG_INT(BgCharacterRule, mix, 0, 100), .keys = &bg_troop_types, .sparse = true, .flat = true},
};

static const BgField quest_fields[] = {
    {BG_TEXT(BgQuestRule, quest)},
    {BG_ENUM(BgQuestRule, goal, bg_goals)},
    {BG_ENUM_OR_NONE(BgQuestRule, building, bg_building_types)},
    {BG_ENUM_OR_NONE(BgQuestRule, troop, bg_troop_types)},
    {BG_INT(BgQuestRule, amount, 1, MAX_AMOUNT)},
    {BG_INT(BgQuestRule, reward, 0, MAX_AMOUNT), .keys = &bg_resources, .sparse = true,
     .flat = true},
};

static const BgShape constants = BG_SHAPE(BgConstants, constant_fields);
static const BgShape resource = BG_SHAPE(BgResourceRule, resource_fields);
static const BgShape job = BG_SHAPE(BgJobRule, job_fields);
static const BgShape building = BG_SHAPE(BgBuildingRule, building_fields);
static const BgShape level = BG_SHAPE(BgLevelRule, level_fields);
static const BgShape troop = BG_SHAPE(BgTroopRule, troop_fields);
static const BgShape point = BG_SHAPE(BgCurvePoint, point_fields);
static const BgShape neighbour = BG_SHAPE(BgNeighbourRule, neighbour_fields);

static const BgShape character = BG_SHAPE(BgCharacterRule, character_fields);
static const BgShape quest = BG_SHAPE(BgQuestRule, quest_fields);

static const char *const numerals[] = {
    "1",  "2",  "3",  "4",  "5",  "6",  "7",  "8",  "9",  "10", "11", "12", "13", "14", "15", "16",
    "17", "18", "19", "20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", "31", "32",
    "33", "34", "35", "36", "37", "38", "39", "40", "41", "42", "43", "44", "45", "46", "47", "48",
    "49", "50", "51", "52", "53", "54", "55", "56", "57", "58", "59", "60", "61", "62", "63", "64"};
static const BgNames turns = {numerals, BG_MAX_QUESTS};
static const BgNames levels = {numerals, BG_MAX_LEVEL};
static const BgNames points = {numerals, BG_CURVE_POINTS};
static const BgNames ranks = {numerals, BG_NEIGHBOUR_RANKS};

static const BgField files[] = {
    {BG_STRUCT(BgBalance, constants, constants)},
    {BG_STRUCT(BgBalance, resources, resource), .keys = &bg_resources},
    {BG_STRUCT(BgBalance, jobs, job), .keys = &bg_jobs},
    {BG_STRUCT(BgBalance, buildings, building), .keys = &bg_building_types},
    {BG_STRUCT(BgBalance, levels, level), .keys = &levels},
    {BG_STRUCT(BgBalance, troops, troop), .keys = &bg_troop_types},
    {BG_STRUCT(BgBalance, losses, point), .keys = &points},
    {BG_STRUCT(BgBalance, neighbours, neighbour), .keys = &ranks},
    {BG_STRUCT(BgBalance, characters, character), .keys = &bg_characters},
    {BG_STRUCT(BgBalance, quests, quest), .keys = &turns, .sparse = true},
};
static const char *const key_columns[BG_COUNT_OF(files)] = {
    "key", "resource", "job", "building", "level", "troop", "point", "rank", "character", "quest"};

const BgShape bg_balance_shape = BG_SHAPE(BgBalance, files);

const char *bg_balance_key_column(const BgField *file) {
    return key_columns[file - files];
}
