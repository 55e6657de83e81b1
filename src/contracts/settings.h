// What is fixed when a realm is created.
#pragma once

#include "core/realm.h"

#define BG_MIN_MAP_SIZE 32
#define BG_MAX_MAP_SIZE 16384
#define BG_MAX_SPEED 3600
#define BG_MAX_BOTS 10000
#define BG_MAX_SEASON_DAYS 3650
#define BG_DEFAULT_SEASON_DAYS 42

// How well the neighbours play. Saves hold these by position.
typedef enum {
    BG_NORMAL,
    BG_EASY,
    BG_HARD,
    BG_DIFFICULTIES
} BgDifficulty;

extern const BgNames bg_difficulties;

typedef struct {
    int64_t seed;       // of the map; 0 or more
    uint8_t secret[16]; // behind battles' luck; no view shows it
    int32_t size;       // tiles along a side of the map
    int32_t speed;      // game seconds in a real second
    int32_t bots;
    // Of a new realm's first season, or 0 for a realm without end. Season keeps it from then on:
    // it is not stored with the others, and a realm that was loaded has 0.
    int32_t season_days;
    BgDifficulty difficulty;
} BgSettings;

// Seed 1, a secret of zeros, no season, and the rulebook's size, speed and neighbours.
BgSettings bg_default_settings(void);

extern const BgShape bg_settings_shape;

static inline const BgSettings *bg_settings(const BgRealm *realm) {
    return bg_realm_settings(realm);
}

// The game seconds in this many real ones.
BgTime bg_real_seconds(const BgRealm *realm, int64_t seconds);

// A number that follows from the realm's secret and `subject`.
uint64_t bg_secret_seed(const BgRealm *realm, int64_t subject);
