// What one balance did to a realm of bots: the figures that the CSV files and the report are made
// of.
#pragma once

#include "contracts/balance.h"
#include "contracts/smithy.h"
#include "contracts/veche.h"

#define BG_HABITS 3
#define BG_ANY (-1)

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
    BG_FIGURES = BG_SEEN_CRAFT + BG_CRAFTS
} BgFigure;

#define BG_SOURCES (BG_WASTED - BG_EARNED_AT_WORK)

typedef struct {
    int64_t of[BG_FIGURES];
} BgFigures;

typedef struct {
    BgCharacter character;
    int32_t habit;
    int32_t deposits;                // a bit for each BgResource
    BgTime reached_at[BG_MAX_LEVEL]; // each Town Hall level, from 1; or BG_NEVER
    BgFigures figures;               // at the last census
    double shortfall;                // output an hour that hunger cost when it was last seen
    double output_starved;
    int64_t seconds_starved;
} BgSubject;

// Sums over the cities of each character and habit.
typedef struct {
    BgFigures of[BG_CHARACTERS][BG_HABITS];
} BgCensus;

typedef struct {
    const char *folder; // NULL for the built-in balance
    const BgBalance *balance;
    int64_t seed;
    int32_t days;
    int32_t players;
    BgSubject *subjects; // by player id, from 1
    BgCensus *censuses;  // at the end of each day, from day 0
} BgStudy;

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

// The day by which half of the cohort had that Town Hall; NAN if that day did not come.
double bg_study_day_of_level(const BgStudy *study, BgCohort cohort, int32_t level);
