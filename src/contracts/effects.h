// Effects: the one way in which a town's numbers change. Each row of effects.csv gives a source a
// share of some stat. The shares of a town's sources add up, within the stat's bounds.
#pragma once

#include "contracts/balance_tables.h"
#include "core/registry.h"

// Constant, name, and what a row's scope may name.
#define BG_STAT_LIST(X) \
    X(BG_STAT_YIELD, "yield", &bg_jobs) \
    X(BG_STAT_DUES, "dues", &bg_resources) \
    X(BG_STAT_GATHERING, "gathering", &bg_resources) \
    X(BG_STAT_CAP, "cap", &bg_resources) \
    X(BG_STAT_HOUSING, "housing", NULL) \
    X(BG_STAT_PLACES, "places", &bg_jobs) \
    X(BG_STAT_GROWTH, "growth", NULL) \
    X(BG_STAT_MEALS, "meals", NULL) \
    X(BG_STAT_BUILDING_PRICE, "building_price", &bg_building_types) \
    X(BG_STAT_BUILDING_TIME, "building_time", &bg_building_types) \
    X(BG_STAT_TRAINING_PRICE, "training_price", &bg_troop_types) \
    X(BG_STAT_TRAINING_TIME, "training_time", &bg_troop_types) \
    X(BG_STAT_HURRY_PRICE, "hurry_price", NULL) \
    X(BG_STAT_CRAFT_TIME, "craft_time", NULL) \
    X(BG_STAT_CAPTIVES, "captives", NULL) \
    X(BG_STAT_FEAST_PRICE, "feast_price", NULL) \
    X(BG_STAT_FEAST_SETTLERS, "feast_settlers", NULL) \
    X(BG_STAT_FEAST_GLORY, "feast_glory", NULL) \
    X(BG_STAT_HEALING_TIME, "healing_time", NULL) \
    X(BG_STAT_MERCHANT_RATE, "merchant_rate", NULL) \
    X(BG_STAT_MERCHANT_LIMIT, "merchant_limit", NULL) \
    X(BG_STAT_CARAVAN_SPEED, "caravan_speed", NULL) \
    X(BG_STAT_JOURNEY_CHANCE, "journey_chance", NULL) \
    X(BG_STAT_JOURNEY_SETTLERS, "journey_settlers", NULL) \
    X(BG_STAT_MARCH_SPEED, "march_speed", &bg_missions) \
    X(BG_STAT_CARRYING, "carrying", &bg_troop_types) \
    X(BG_STAT_RAID_SIZE, "raid_size", NULL) \
    X(BG_STAT_ATTACK, "attack", &bg_troop_types) \
    X(BG_STAT_DEFENCE, "defence", &bg_troop_types) \
    X(BG_STAT_GARRISON, "garrison_defence", &bg_troop_types)

#define BG_STAT_CONSTANT(constant, name, scopes) constant,
typedef enum {
    BG_STAT_LIST(BG_STAT_CONSTANT) BG_STATS
} BgStat;

extern const BgNames bg_stats;

// NULL for a stat that has no scopes.
const BgNames *bg_stat_scopes(BgStat stat);

#define BG_SOURCE_SIZE 32
#define BG_MAX_SOURCE_LEVEL 1000

// Sources that a module declares, so that effects.csv may name them. No two have the same name.
typedef struct {
    const BgNames *names;        // or NULL, and:
    const BgBalanceTable *table; // a table of the module's, whose lines name them
    // NULL for sources that the module switches with `set`. Otherwise the level of the source at
    // that position, which may change only while the town is caught up.
    int32_t (*level)(BgRealm *realm, BgPlayerId player, int32_t which);
    // It changes only `defence`, and not that of the town's marches. So `level` may change at any
    // time.
    bool home_defence;
} BgSources;

BG_EXTENSION_POINT(bg_effect_sources, BgSources);

// A source as a town has it.
typedef struct {
    const char *source;
    int32_t level;   // each of the source's values counts this many times; 0 for off
    BgTime until;    // 0 for good
    BgMarchId march; // not 0: it counts only for that march, and ends with it
} BgSourceState;

typedef struct {
    BgPlayerId player; // BG_REALM has no effects
    BgStat stat;
    int32_t scope;   // a position in bg_stat_scopes, or BG_NONE for only the rows with no scope
    BgMarchId march; // not 0: that march's own sources count too
    // Or NULL. Supposes that one source stood at that level, as for a march not yet sent.
    const BgSourceState *supposing;
} BgEffectQuery;

typedef struct {
    // The share by which the stat changes: 0.25 is a quarter more. It is above −1, and for
    // `attack` and `defence` in whole percents.
    BgFixed (*share)(BgRealm *realm, const BgEffectQuery *query);

    // Catches the town up, then switches a source on, to another level or time, or off.
    void (*set)(BgRealm *realm, BgPlayerId player, BgSourceState state);
    // What `set` last gave the town, or with `march` that march; 0 if it is off.
    int32_t (*level)(BgRealm *realm, BgPlayerId player, const char *source, BgMarchId march);
    // A bit for each of these sources, at most 31, that `set` has switched on for the town.
    int32_t (*which_are_on)(BgRealm *realm, BgPlayerId player, const BgNames *sources);

    // Army calls this when a march's soldiers are home or fallen.
    void (*march_ended)(BgRealm *realm, BgPlayerId player, BgMarchId march);
    // When the next of the town's sources ends, or BG_NEVER.
    BgTime (*next_end)(BgRealm *realm, BgPlayerId player);
} BgEffects;

#define BG_EFFECTS_NAMES(X) X(EVENT, BG_EFFECTS_CHANGED, "effects_changed", bg_nothing)
BG_DECLARE_CONTRACT(BG_EFFECTS, BG_EFFECTS_NAMES);

static inline const BgEffects *bg_effects(BgRealm *realm) {
    return bg_contract(realm, BG_EFFECTS);
}

// 1 + the town's share: what a number of the balance is multiplied by.
static inline BgFixed bg_effect_factor(BgRealm *realm, BgPlayerId player, BgStat stat,
                                       int32_t scope) {
    return BG_ONE + bg_effects(realm)->share(realm, &(BgEffectQuery){player, stat, scope});
}

// `base` with the town's effects, rounded down.
static inline int64_t bg_with_effects(BgRealm *realm, BgPlayerId player, BgStat stat, int32_t scope,
                                      int64_t base) {
    BgFixed factor = bg_effect_factor(realm, player, stat, scope);
    return factor == BG_ONE ? base : bg_scale_down(base, factor);
}

// The same, rounded up: for times, and for prices, so that nothing becomes free.
static inline int64_t bg_with_effects_up(BgRealm *realm, BgPlayerId player, BgStat stat,
                                         int32_t scope, int64_t base) {
    BgFixed factor = bg_effect_factor(realm, player, stat, scope);
    return factor == BG_ONE ? base : bg_scale_up(base, factor);
}

// The factor, supposing that the town's best building of that type had that level.
static inline BgFixed bg_effect_factor_at(BgRealm *realm, BgEffectQuery query, BgBuildingType type,
                                          int32_t level) {
    query.supposing = &(BgSourceState){bg_building_types.names[type], level};
    return BG_ONE + bg_effects(realm)->share(realm, &query);
}

// How long a way of `seconds` takes at a speed that is higher by `share`.
static inline BgTime bg_time_at_speed(BgTime seconds, BgFixed share) {
    return bg_divide_up(seconds * BG_ONE, BG_ONE + share);
}
