// Times and typed ids. Each id is its own struct, so that one cannot be passed for another.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Game seconds since the realm began.
typedef int64_t BgTime;

// Later than any clock, yet safe to add a duration to and exact in a JSON number.
#define BG_NEVER ((BgTime)1 << 52)
#define BG_HOUR 3600
#define BG_DAY 86400

// Ids count from 1 and are never reused; 0 is "none".
#define BG_MAX_ID (((int64_t)1 << 48) - 1)
#define BG_MAX_PLAYER 4000000

typedef struct {
    int32_t n;
} BgPlayerId;

// The owner of the rows and events that belong to no player.
#define BG_REALM ((BgPlayerId){0})

typedef struct {
    int64_t n;
} BgTimerId;

// Stands for no member of a list of names, and for no number.
#define BG_NONE (-1)

typedef struct BgRealm BgRealm;

#define BG_COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
