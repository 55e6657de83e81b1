// Population: a city's civilians and recruits, their work and meals, and catching the city up.
#pragma once

#include "contracts/balance.h"
#include "core/transaction.h"

// No balance houses or employs more in one city.
#define BG_MAX_PEOPLE 10000000

// What stands between a city and the farmers that it needs.
typedef enum {
    BG_NO_REMEDY_NEEDED,
    BG_SEND_IDLE,
    BG_REASSIGN_WORKERS,
    BG_EXPAND_FARMS,
    BG_PREPARE_FOR_BIRTHS
} BgRemedy;

// Of a city that starves, or will. All zeros for any other.
typedef struct {
    BgRemedy remedy;
    int32_t farmers;            // how many to have, of the places and hands that there are
    BgFixed dues[BG_RESOURCES]; // what the Town Hall collects now
} BgFamineOutlook;

// How the city stands, and where it is heading if nothing is done. Rates are per hour.
typedef struct {
    BgFixed net[BG_RESOURCES];   // less meals and famine, before the cap
    BgFixed per_worker[BG_JOBS]; // famine included
    BgFixed growth;              // as growth_per_hour
    int32_t farmers_needed;      // the fewest whose harvest covers the meals
    BgTime starving_since;       // each is BG_NEVER where there is none
    BgTime famine_at;
    BgTime next_birth_at;
    BgTime full_at; // of a growing city, if its food lasts
    BgFamineOutlook famine;
} BgOutlook;

// Since the city began.
typedef struct {
    int64_t born;
    int64_t seconds_starved;
    int64_t came_in; // through the gate
    int64_t lost;    // led away, and never sent home
} BgLifeTotals;

typedef enum {
    BG_SETTLERS,
    BG_FREED_CAPTIVES
} BgNewcomers;

// People who are the city's, and are not counted in it. They neither eat nor work.
typedef struct {
    int32_t at_gate;  // who wait for housing
    int32_t led_away; // whose housing is kept
} BgOutsiders;

typedef struct {
    int32_t total;        // with the concealed dead
    BgTime next_birth_at; // BG_NEVER if the city is full, or will starve or fall asleep first
} BgRollCall;

typedef int32_t BgHeadCount(BgRealm *realm, BgPlayerId player);

typedef struct {
    // Brings the city up to the present. A handler calls it first for each city that it touches.
    void (*catch_up)(BgRealm *realm, BgPlayerId player);
    bool (*is_current)(BgRealm *realm, BgPlayerId player);
    // What catching up would make of its people, as everyone may know them. Writes nothing.
    BgRollCall (*roll_call)(BgRealm *realm, BgPlayerId player);
    // The roll call goes on as if these soldiers had lived, until births have replaced them.
    void (*conceal_dead)(BgRealm *realm, BgPlayerId player, int32_t soldiers);

    // The owner's presence keeps the city awake. It is due when the last one has grown old.
    bool (*presence_is_due)(BgRealm *realm, BgPlayerId player);
    void (*note_presence)(BgRealm *realm, BgPlayerId player);
    BgTime (*last_seen)(BgRealm *realm, BgPlayerId player);
    // Whether nothing is made, eaten or born there: on vacation, or after a long absence.
    bool (*is_asleep)(BgRealm *realm, BgPlayerId player);
    // For a vacation. Waking moves the last visit on by the time slept.
    void (*put_to_sleep)(BgRealm *realm, BgPlayerId player);
    void (*wake)(BgRealm *realm, BgPlayerId player, BgTime slept_from);

    BgHeadCount *total;
    BgHeadCount *civilians;
    BgHeadCount *workers;
    BgHeadCount *idle;
    BgHeadCount *workforce;    // the civilians who may work
    BgHeadCount *free_workers; // those of them who do not
    BgHeadCount *soldiers;
    BgHeadCount *in_training;
    BgHeadCount *housing_cap;
    BgHeadCount *civilian_reserve;
    BgHeadCount *recruitable;              // in soldiers
    BgHeadCount *recruitable_with_workers; // if every worker left their job
    int32_t (*get_workers)(BgRealm *realm, BgPlayerId player, BgJob job);

    // The worth of what a fed city would make in an hour, with its places filled.
    BgFixed (*output)(BgRealm *realm, BgPlayerId player);
    BgFixed (*food_per_hour)(BgRealm *realm, BgPlayerId player);
    BgFixed (*growth_per_hour)(BgRealm *realm, BgPlayerId player);
    bool (*is_starving)(BgRealm *realm, BgPlayerId player);
    bool (*was_starving_at)(BgRealm *realm, BgPlayerId player, BgTime moment);
    BgOutlook (*outlook)(BgRealm *realm, BgPlayerId player);
    BgLifeTotals (*totals)(BgRealm *realm, BgPlayerId player);
    // How long a fed city with housing to spare takes to replace so many soldiers; or BG_NEVER.
    BgTime (*regrowth)(BgRealm *realm, BgPlayerId player, int32_t soldiers);

    // Returns `count`, lowered to what is possible.
    int32_t (*set_workers)(BgRealm *realm, BgPlayerId player, BgJob job, int32_t count);
    // Returns how many found work.
    BgHeadCount *fill_jobs;
    // Takes workers from their jobs until that many soldiers can be recruited, or none is left:
    // evenly from the other jobs first, and only then from those that make food.
    void (*free_for_recruiting)(BgRealm *realm, BgPlayerId player, int32_t soldiers);
    // Settlement calls this once a job has gained places or, below 0, lost them.
    void (*places_changed)(BgRealm *realm, BgPlayerId player, BgJob job, int32_t gained);

    // These four catch the city up first.
    // Newcomers wait at the gate, and come in as housing allows. 0 people is nothing.
    void (*send_to_gate)(BgRealm *realm, BgPlayerId player, BgNewcomers who, int32_t people);
    // Takes up to so many civilians, never the reserve: the idle first, farmers last. Returns how
    // many it took.
    int32_t (*lead_away)(BgRealm *realm, BgPlayerId player, int32_t people);
    // Of those led away, up to so many come back as idle civilians, or are lost and leave their
    // housing free. Each returns how many; a city that has started over since has none.
    int32_t (*send_home)(BgRealm *realm, BgPlayerId player, int32_t people);
    int32_t (*give_up)(BgRealm *realm, BgPlayerId player, int32_t people);
    BgOutsiders (*outsiders)(BgRealm *realm, BgPlayerId player);

    // So many work at the Smithy from now on. They come from the idle, then evenly from the jobs,
    // farmers last. They count as workers, and nothing else takes them from their work.
    bool (*set_smiths)(BgRealm *realm, BgPlayerId player, int32_t smiths);
    bool (*can_have_smiths)(BgRealm *realm, BgPlayerId player, int32_t smiths);
    BgHeadCount *smiths;

    // Army calls these four. The first takes idle civilians and says how many people that was.
    bool (*try_recruit)(BgRealm *realm, BgPlayerId player, int32_t soldiers, int32_t *people);
    void (*recruits_trained)(BgRealm *realm, BgPlayerId player, int32_t people);
    void (*recruits_released)(BgRealm *realm, BgPlayerId player, int32_t people);
    void (*soldiers_dismissed)(BgRealm *realm, BgPlayerId player, int32_t soldiers);
} BgPopulation;

typedef struct {
    int32_t civilians;
    int32_t in_training;
    int32_t born;
} BgPeopleNews;

extern const BgShape bg_people_news_shape;

typedef struct {
    BgJob job;
    int32_t workers;
} BgWorkNews;

extern const BgShape bg_work_news_shape;

typedef struct {
    bool starving;
} BgHungerNews;

extern const BgShape bg_hunger_news_shape;

typedef struct {
    BgNewcomers who;
    int32_t people;
} BgGateNews;

extern const BgShape bg_gate_news_shape;

#define BG_POPULATION_NAMES(X) \
    X(CODE, BG_NOT_ENOUGH_PEOPLE, "not_enough_people", 409) \
    X(EVENT, BG_POPULATION_CHANGED, "population_changed", bg_people_news_shape) \
    X(EVENT, BG_NEWCOMERS_ARRIVED, "newcomers_arrived", bg_gate_news_shape) \
    X(EVENT, BG_WORKERS_CHANGED, "workers_changed", bg_work_news_shape) \
    X(EVENT, BG_STARVATION_CHANGED, "starvation_changed", bg_hunger_news_shape)
BG_DECLARE_CONTRACT(BG_POPULATION, BG_POPULATION_NAMES);

static inline const BgPopulation *bg_population(BgRealm *realm) {
    return bg_contract(realm, BG_POPULATION);
}

// A write to a city that is behind would apply to its past.
static inline void bg_require_current(BgRealm *realm, BgPlayerId player) {
    if (!bg_population(realm)->is_current(realm, player)) {
        bg_fault(realm, "a city was changed before it was caught up");
    }
}
