// What one balance did to a realm of bots: the figures that the CSV files and the report are made
// of.
#pragma once

#include "contracts/balance.h"
#include "contracts/circle.h"
#include "contracts/glory.h"
#include "contracts/objective_forms.h"
#include "contracts/settings.h"
#include "contracts/smithy.h"
#include "contracts/veche.h"

#define BG_HABITS 3
#define BG_ANY (-1)
#define BG_MAX_SEEDS 256
#define BG_CIRCLES_SHOWN 8

// Visits a day.
extern const int32_t bg_habits[BG_HABITS];
#define BG_FOUR_VISITS 1

typedef enum {
    // As the city stands
    BG_SEEN_TOWN_HALL,
    BG_SEEN_PEOPLE,
    BG_SEEN_HOUSING,
    BG_SEEN_PLACES,
    BG_SEEN_WORKERS,
    BG_SEEN_IDLE,
    BG_SEEN_SOLDIERS,
    BG_SEEN_RECRUITABLE,
    BG_SEEN_RECRUITABLE_WITH_WORKERS,
    BG_SEEN_STOCK,
    BG_SEEN_ARMY = BG_SEEN_STOCK + BG_RESOURCES,
    // Since it was founded
    BG_EARNED_AT_WORK = BG_SEEN_ARMY + BG_TROOP_TYPES,
    BG_EARNED_GATHERING,
    BG_EARNED_AT_CAMPS,
    BG_EARNED_RAIDING,
    BG_EARNED_BY_QUESTS,
    BG_WASTED,
    BG_PLUNDERED = BG_WASTED + BG_RESOURCES,
    BG_FALLEN,
    BG_HOURS_STARVED,
    BG_OUTPUT_STARVED,
    BG_HUNGRY_WON,
    BG_HUNGRY_LOST_ANYWAY,
    BG_LOST_TO_HUNGER,
    BG_CAMPS_BEATEN,
    BG_RAIDS_WON,
    BG_DEFENCES_WON,
    BG_ATTACKS_LOST,
    BG_DEFENCES_LOST,
    BG_BATTLES_LED, // won, then lost, for each type that was an army's most numerous
    BG_CAME_IN = BG_BATTLES_LED + 2 * BG_TROOP_TYPES,
    BG_HORDE_REPELLED,
    BG_TRIBUTES,
    BG_LED_AWAY,
    BG_NEVER_FREED,
    BG_GLORY_SO_FAR,
    // As the city stands, again: a new column goes at the end of the tables
    BG_SEEN_CAP,
    BG_SEEN_CHARTER = BG_SEEN_CAP + BG_RESOURCES,
    BG_SEEN_CRAFT = BG_SEEN_CHARTER + BG_CHARTERS,
    BG_SEEN_BUILDING = BG_SEEN_CRAFT + BG_CRAFTS,
    BG_SEEN_BOGATYR = BG_SEEN_BUILDING + BG_BUILDING_TYPES,
    // Since it was founded, again
    BG_GLORY_FROM = BG_SEEN_BOGATYR + BG_BOGATYRS_END - 1,
    BG_VISITS = BG_GLORY_FROM + BG_GLORY_SOURCES,
    BG_EMPTY_VISITS,
    BG_VISITS_WITHOUT_BUILDING,
    BG_FIGURES
} BgFigure;

#define BG_SOURCES (BG_WASTED - BG_EARNED_AT_WORK)

typedef struct {
    int64_t of[BG_FIGURES];
} BgFigures;

typedef struct {
    BgCharacter character;
    const BgCharacterRule *way; // that it plays by
    int32_t visits_per_day;
    int32_t habit;                   // the first with at least as many visits
    int32_t deposits;                // a bit for each BgResource
    BgTime reached_at[BG_MAX_LEVEL]; // each Town Hall level, from 1; or BG_NEVER
    BgFigures figures;               // at the last census
    double shortfall;                // output an hour that hunger cost when it was last seen
    double output_starved;
    int64_t seconds_starved;
    BgTime sated_at; // since when it has had nothing left to want; or BG_NEVER
    BgCircleId circle;
    bool has_built; // in this visit
    bool has_dared; // likewise: done anything else that was worth the visit
} BgSubject;

BgSubject bg_new_subject(BgCharacter character, const BgCharacterRule *way, int32_t visits_per_day);

typedef struct {
    BgCircleCard card;
    int32_t outposts;
    int64_t glory;
} BgSeenCircle;

// Sums over the cities of each character and habit.
typedef struct {
    BgFigures of[BG_CHARACTERS][BG_HABITS];
} BgCensus;

typedef struct {
    const char *folder; // NULL for the built-in balance
    const BgBalance *balance;
    BgSettings settings;
    int32_t days;
    int32_t players;
    BgSubject *subjects; // by player id, from 1
    BgCensus *censuses;  // at the end of each day, from day 0
    // On the last day
    BgKievView kiev;
    int32_t circle_count;
    BgSeenCircle circles[BG_CIRCLES_SHOWN]; // by glory
    BgRefusal failure;
} BgStudy;

// Makes room for its subjects and censuses. Close it whatever this returns.
bool bg_study_open(BgStudy *study, BgRefusal *why);
void bg_study_close(BgStudy *study);

// NULL for the realm and for its neighbours, who do not start as players do.
BgSubject *bg_subject(const BgStudy *study, BgPlayerId player);

// In order of glory, and then of id; NULL after the last.
const BgSubject *bg_winner(const BgStudy *study);
const BgSubject *bg_next_by_glory(const BgStudy *study, const BgSubject *after);

// A character or habit may be BG_ANY.
typedef struct {
    int32_t character;
    int32_t habit;
    int32_t deposits; // just these, or 0 for any; a census has no means by them
} BgCohort;

#define BG_EVERYONE ((BgCohort){BG_ANY, BG_ANY})

int32_t bg_cohort_size(const BgStudy *study, BgCohort cohort);

// Of the sum of `count` figures from `first`, for one city. NAN for an empty cohort.
double bg_study_mean(const BgStudy *study, int32_t day, BgCohort cohort, int first, int count);

// In place of a level: the town has run out of things to want.
#define BG_SATED (BG_MAX_LEVEL + 1)

// The day by which half of the cohort had that Town Hall; NAN if that day did not come.
double bg_study_day_of_level(const BgStudy *study, BgCohort cohort, int32_t level);
