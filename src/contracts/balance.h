// The numbers of balance/*.csv that modules share. Each member has the name of its key or column
// there, and constants.csv gives its unit and meaning. The module that owns a number declares its
// range, and keeps the numbers that it alone reads in structs of its own: see balance_tables.h.
#pragma once

#include "contracts/heroes.h"
#include "contracts/words.h"
#include "core/fixed.h"
#include "core/registry.h"

// No cap or price passes this, so that a stock fits 64 bits as grains and 32 as units.
#define BG_MAX_STOCK 1000000000

#define BG_MAX_GRID 64
#define BG_MIN_PLOT 5
#define BG_MAX_PLOT 8
#define BG_CURVE_POINTS 5
#define BG_NEIGHBOUR_RANKS 6
#define BG_CHARTERS 12
#define BG_CRAFTS 12
#define BG_MAX_QUESTS 64
#define BG_QUEST_ID_SIZE 32
#define BG_PART_HINTS 251

typedef struct {
    // Population
    BgFixed growth_per_hour;
    BgFixed food_per_civilian;
    BgFixed food_per_recruit;
    BgFixed food_per_soldier;
    BgFixed food_per_wounded;
    BgFixed famine_production;
    BgFixed famine_battle;
    bool reserve_may_work;
    int32_t max_offline_hours;
    int32_t famine_history_hours;
    int32_t presence_minutes;
    int32_t people_per_soldier;
    int32_t start_civilians;
    // Economy and Settlement
    BgFixed yield_per_level;
    int32_t hurry_seconds;
    int32_t hurry_crystals;
    int32_t housing_base;
    int32_t housing_per_town_hall_level;
    int32_t housing_per_house_level;
    int32_t grid_size;
    int32_t upgrade_queue;
    // Army
    int32_t training_queue;
    BgFixed training_cut_per_level;
    BgFixed wounded_share;
    int32_t wounded_hours;
    // Battle
    BgFixed counter_bonus;
    BgFixed fatigue_battle;
    BgFixed bonus_min;
    BgFixed bonus_max;
    BgFixed wall_bonus;
    int32_t siege_per_wall_level;
    BgFixed luck;
    int32_t luck_steps;
    BgFixed risk_low_from;
    BgFixed risk_even_from;
    // World
    int32_t plot_side;
    int32_t home_camp_tiles;
    BgFixed both_deposits_share;
    BgFixed camp_density;
    BgFixed node_density;
    int32_t tired_after_minutes;
    int32_t camp_bandits;
    BgFixed camp_growth;
    int32_t camp_return_minutes;
    int32_t loot_per_bandit;
    int32_t crystals_per_camp_level;
    int32_t node_min;
    int32_t node_max;
    int32_t gather_hours;
    int32_t node_refill_hours;
    BgFixed plunder_share;
    BgFixed plunder_safe_share;
    // Between human players
    int32_t protection_hours;
    int32_t truce_hours;
    int32_t grudge_hours;
    int32_t size_gap_levels;
    int32_t attack_warning_minutes;
    int32_t rally_hours;
    int32_t rally_joiners;
    BgFixed scout_share;
    int32_t aid_town_hall_level;
    // Circle and Chat
    int32_t circle_size;
    int32_t circle_applicants;
    int32_t expelled_hours;
    int32_t message_characters;
    int32_t messages_kept;
    int32_t messages_in_burst;
    int32_t burst_seconds;
    int32_t blocks_kept;
    // Bots
    int32_t bot_waking_hours;
    int32_t bot_visit_turns;
    int32_t bot_turn_minutes;
    int32_t bot_sight_tiles;
    int32_t bot_rest_hours;
    int32_t bot_circle_size;
    // Mail, Rankings and Save
    int32_t letter_characters;
    int32_t letters_kept;
    int32_t reports_kept;
    int32_t realm_reports_kept;
    int32_t rivals_kept;
    int32_t restart_days;
    // Absence
    int32_t absence_minutes;
} BgConstants;

typedef struct {
    int32_t kit;
    int32_t cap;
    int32_t store; // the BgBuildingType that raises the cap, or BG_NONE
    BgFixed cap_growth;
    BgFixed town_hall_per_hour;
    BgFixed gather_per_hour;
    BgFixed worth; // of a unit, where unlike goods are compared
} BgResourceRule;

typedef struct {
    BgBuildingType building;
    BgResource makes;
    BgFixed yield;
    int32_t places;
    int32_t places_per_level;
    int32_t start_workers;
} BgJobRule;

typedef struct {
    int32_t width;
    int32_t height;
    int32_t town_hall_level;
    int32_t count;
    int32_t one_more_every; // Town Hall levels, or 0
    int32_t deposit;        // a BgResource, or BG_NONE
    BgGoods price;
    int32_t priced_level; // the level that costs `price`
    BgFixed price_growth;
    int32_t start_x; // where a new city has one, or BG_NONE
    int32_t start_y;
} BgBuildingRule;

typedef struct {
    int32_t upgrade_seconds; // for a building to reach this level
    int32_t reserve;         // of a Town Hall of this level
    int32_t march_slots;     // likewise
    int32_t camp_weight;     // how common camps of this level are
} BgLevelRule;

typedef struct {
    int32_t strength;
    int32_t beats; // a BgTroop, or BG_NONE
    bool breaks_walls;
    int32_t seconds_per_tile;
    int32_t carries;
    int32_t training_seconds;
    int32_t barracks_level;
    BgGoods price;
    int32_t kit;
    int32_t camp_weight; // how common among bandits
} BgTroopRule;

typedef struct {
    BgFixed ratio;
    BgFixed winner_loses;
    BgFixed loser_loses;
} BgCurvePoint;

typedef struct {
    int32_t town_hall_level;
    int32_t building_level; // of all that it builds but the wall
    int32_t wall_level;
    BgTroops troops;
    BgFixed stores_filled;
} BgNeighbourRule;

// Saves hold these by position: add at the end.
typedef enum {
    BG_BUILDER,
    BG_RAIDER,
    BG_GUARDIAN,
    BG_CARELESS,
    BG_WARLORD,
    BG_SEEKER,
    BG_MERCHANT,
    BG_CIRCLE_DEFENDER,
    BG_CHARACTERS
} BgCharacter;

extern const BgNames bg_characters;

// The characters that have words of their own for letters.
extern const BgNames bg_voices;

// A way of playing: all that one bot does differently from another. The members are the columns of
// characters.csv, which docs/modules/bots.md explains.
typedef struct {
    BgFixed army_share;      // of its people
    BgFixed garrison_share;  // of its soldiers
    BgFixed harvest_share;   // of its meals, that it keeps farmers for
    BgFixed least_chance;    // to win, for which it attacks
    BgFixed loss_share;      // of its people, that it risks in a day
    BgFixed lair_share;      // likewise, at a lair
    BgFixed wall_share;      // of its Town Hall's level
    BgFixed town_lure;       // of a town as a target, against a camp's
    BgFixed spare_share;     // of the Town Hall's price, that it spends on others while it saves
    BgFixed levy;            // times its army, that it arms against a raid of the Horde
    BgFixed stand_chance;    // to repel that raid, below which it pays tribute
    BgFixed lone_loss_share; // of its army, that it risks alone at an outpost or at Kiev
    BgFixed outpost_share;   // of its free soldiers, that it sends to an outpost
    BgFixed kiev_keeps;      // of each cap, when it supplies Kiev
    BgFixed feast_share;     // of its food, that it spends on a feast
    BgFixed craft_share;     // of a stock, that it spends on a craft
    BgFixed prudence;        // 1 always takes a scene's likeliest choice
    BgFixed generosity;      // the appeal of a choice that has a price, against a free one's
    int32_t visits_per_day;
    int32_t fights_per_visit;
    int32_t foresight_hours;   // it wants housing and places for the births of this long
    int32_t outposts;          // that it wants its Circle to hold
    int32_t crafts[BG_CRAFTS]; // the level up to which it learns each
    // Weights
    BgTroops mix;
    int32_t charters[BG_CHARTERS];
    int32_t bogatyrs[BG_BOGATYRS_END - 1];
    int32_t qualities[BG_QUALITIES];
    bool raids;
    bool hall_first;    // before farms, housing and places
    bool mans_outposts; // even while nothing threatens them
    bool trades;
    bool feasts_for_glory; // even while settlers wait at its gate
    bool leads;            // bogatyrs ride with its attacks
} BgCharacterRule;

// Saves hold these by position: add at the end.
typedef enum {
    BG_GOAL_BUILD,
    BG_GOAL_LEVEL,
    BG_GOAL_WORKERS,
    BG_GOAL_PEOPLE,
    BG_GOAL_TRAIN,
    BG_GOAL_GARRISON,
    BG_GOAL_CAMPS,
    BG_GOAL_CAMP_LEVEL,
    BG_GOAL_SEND_GATHERERS,
    BG_GOAL_GATHER,
    BG_GOAL_SCOUT,
    BG_GOAL_RAID,
    BG_GOAL_CIRCLE,
    BG_GOAL_MINE,
    BG_GOAL_EXCHANGE,
    BG_GOAL_OFFER,
    BG_GOAL_BOGATYR,
    BG_GOAL_BOGATYR_LEVEL,
    BG_GOAL_JOURNEYS,
    BG_GOAL_BYLINAS,
    BG_GOAL_REPEL,
    BG_GOAL_RESCUE,
    BG_GOAL_OUTPOST_GLORY,
    BG_GOAL_KIEV_GLORY,
    BG_GOAL_CHARTER,
    BG_GOAL_CRAFT,
    BG_GOAL_FEAST,
    BG_GOAL_RALLY,
    BG_GOALS
} BgGoal;

extern const BgNames bg_goals;

typedef struct {
    char quest[BG_QUEST_ID_SIZE];
    BgGoal goal;
    int32_t building; // a BgBuildingType for `build` and `level`; else BG_NONE
    int32_t troop;    // may narrow `train`
    int32_t amount;
    BgGoods reward;
    int32_t act; // 0 for always, or 1 + the BgSeasonAct from which it is listed
} BgQuestRule;

typedef struct BgBalanceTable BgBalanceTable;

typedef struct {
    const BgBalanceTable *table;
    void *lines; // unless it is a member of BgBalance
    int32_t count;
    bool built_in; // of prose: it says just what the built-in file does
} BgBalancePart;

typedef struct BgBalance {
    BgConstants constants;
    BgResourceRule resources[BG_RESOURCES];
    BgJobRule jobs[BG_JOBS];
    BgBuildingRule buildings[BG_BUILDING_TYPES];
    BgLevelRule levels[BG_MAX_LEVEL]; // level 1 first
    BgTroopRule troops[BG_TROOP_TYPES];
    BgCurvePoint losses[BG_CURVE_POINTS];
    BgNeighbourRule neighbours[BG_NEIGHBOUR_RANKS];
    BgCharacterRule characters[BG_CHARACTERS];
    // Every declared table. A copy of this struct shares them with the original.
    BgBalancePart *parts;
    int part_count;
    uint8_t part_hints[BG_PART_HINTS]; // by bg_part_hint: where the search for a table begins
    const BgModule *const *modules;    // that declared them, ended by NULL
    const struct BgEmbedded *built_in; // the files that its first values came from
} BgBalance;

#define BG_BALANCE_NAMES(X) X(CODE, BG_BAD_BALANCE, "bad_balance", 400)
BG_DECLARE_CONTRACT(BG_BALANCE, BG_BALANCE_NAMES);

static inline const BgBalance *bg_balance(BgRealm *realm) {
    return bg_contract(realm, BG_BALANCE);
}

static inline const BgConstants *bg_constants(BgRealm *realm) {
    return &bg_balance(realm)->constants;
}
