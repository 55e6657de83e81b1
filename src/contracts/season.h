// Season: the calendar of a realm's story. It knows when each act begins, and nothing of what the
// acts hold: other modules follow BG_ACT_BEGAN.
#pragma once

#include "core/registry.h"

// Saves hold these by position.
typedef enum {
    BG_ACT_PEACE,
    BG_ACT_RAIDS,
    BG_ACT_SIEGE,
    BG_ACT_OVER,
    BG_ACT_ENDLESS, // a realm that has had no season
} BgSeasonAct;

typedef enum {
    BG_UNDECIDED,
    BG_SAVED,
    BG_FALLEN
} BgSeasonResult;

extern const BgNames bg_acts;
extern const BgNames bg_season_results;

// In a realm without end the number is 0, and every time is BG_NEVER.
typedef struct {
    int32_t number;
    BgSeasonAct act;
    BgSeasonResult result; // BG_UNDECIDED until it is over
    int32_t days;
    BgTime began_at;
    BgTime raids_at;
    BgTime siege_at;
    BgTime ends_at;
} BgCalendar;

typedef struct {
    BgCalendar (*calendar)(BgRealm *realm);
    // Kalin's host is broken. The season still ends at its due time, as BG_SAVED.
    void (*save_kiev)(BgRealm *realm);

    // For the host and moderators, who see to a backup first.
    // Gives a realm without end its first season, on its present towns.
    bool (*start)(BgRealm *realm, int32_t days);
    // After a season is over: a new map and new towns. Every section that is not marked
    // `outlives_season` is erased, and opened and started again.
    bool (*next)(BgRealm *realm);
} BgSeason;

typedef struct {
    int32_t number;
    BgSeasonAct act;
} BgActNews;

extern const BgShape bg_act_news_shape;

// BG_ACT_BEGAN is the realm's event. With BG_ACT_PEACE it tells of a new season, however that
// began.
#define BG_SEASON_NAMES(X) \
    X(CODE, BG_WRONG_ACT, "wrong_act", 409) \
    X(EVENT, BG_ACT_BEGAN, "act_began", bg_act_news_shape)
BG_DECLARE_CONTRACT(BG_SEASON, BG_SEASON_NAMES);

static inline const BgSeason *bg_season(BgRealm *realm) {
    return bg_contract(realm, BG_SEASON);
}

// A realm that has no Season module is without end.
BgCalendar bg_calendar(BgRealm *realm);

extern const BgCalendar bg_endless_calendar;

// Whether a season has begun and is not over.
static inline bool bg_season_runs(const BgCalendar *calendar) {
    return calendar->act < BG_ACT_OVER;
}
