// One city by the letter of the rules, a second at a time. It shares no code and no table with the
// game: its numbers are the defaults, written out again.
#pragma once

#include "contracts/words.h"

// The oracle's own unit. Every default rate is a whole number of these a second.
#define MOTES_PER_UNIT ((int64_t)3600 * 200000)

#define ORACLE_BUILDINGS 32

// Sources of effects, and the rows that the oracle's own sums stand for.
typedef enum {
    PLOUGH,
    DROUGHT,
    REVEL,
    CELLAR,
    TENTS,
    ORACLE_SOURCES
} OracleSource;

#define ORACLE_EFFECTS \
    "source,stat,scope,value\nplough,yield,farmer,0.35\ndrought,yield,,-0.3\n" \
    "drought,dues,,-0.1\nrevel,growth,,0.8\nrevel,meals,,0.25\ncellar,cap,,0.15\n" \
    "tents,housing,,0.07\ntents,places,,-0.11\n"

typedef struct {
    int64_t id;
    BgBuildingType type;
    int level;
} OracleBuilding;

typedef struct {
    int64_t id;
    int64_t left; // seconds; they pass only for the first of a queue
    BgGoods paid;
    OracleBuilding *building; // of an upgrade
    int recruits;             // of training
} OracleOrder;

typedef struct {
    OracleOrder orders[5];
    int count;
} OracleQueue;

typedef struct {
    int64_t famines;
    int64_t recoveries;
    int64_t seconds_at_food_cap;
    int64_t seconds_at_other_caps;
    int64_t seconds_above_cap;
    int64_t seconds_asleep;
    int64_t seconds_without_room;
} OracleTally;

typedef struct {
    int64_t now;
    int64_t last_seen;
    int speed;
    int64_t stocks[BG_RESOURCES];
    int civilians;
    int recruits;
    int soldiers;
    int workers[BG_JOBS];
    int64_t unborn;
    int64_t born;
    int64_t seconds_starved;
    bool was_starving;
    OracleBuilding buildings[ORACLE_BUILDINGS]; // level 0 is an empty slot
    OracleQueue upgrades;
    OracleQueue training;

    int sources[ORACLE_SOURCES]; // levels
    int64_t sources_end[ORACLE_SOURCES];

    // These follow from the buildings and the sources.
    int64_t caps[BG_RESOURCES];
    int64_t yields[BG_JOBS];
    int places[BG_JOBS];
    int housing;
    int64_t growth;

    OracleTally met;
} Oracle;

// A new city at time 0, whose buildings have ids from 1.
void oracle_found(Oracle *city, int speed);

bool oracle_is_starving(const Oracle *city);
void oracle_live_one_second(Oracle *city);

// The owner gives a command or looks.
void oracle_visit(Oracle *city);

int oracle_level(const Oracle *city, BgBuildingType type);
int oracle_count(const Oracle *city, BgBuildingType type);
int oracle_idle(const Oracle *city);

// Level 0 demolishes.
void oracle_set_level(Oracle *city, OracleBuilding *building, int level);

// Until that second, or with 0 for good.
void oracle_set_source(Oracle *city, OracleSource source, int level, int64_t until);

// Takes the first order off its queue, and carries it out.
void oracle_finish(Oracle *city, OracleQueue *queue);
void oracle_drop(OracleQueue *queue, int position);
