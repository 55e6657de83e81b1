// A realm is one running game. It owns all of its state, so a process can hold many. One thread
// uses a realm at a time.
#pragma once

#include "core/refusal.h"

#define BG_MIN_MAP_SIZE 32
#define BG_MAX_MAP_SIZE 16384
#define BG_MAX_SPEED 3600
#define BG_MAX_BOTS 10000

// Fixed when a realm is created.
typedef struct {
    int64_t seed;       // of the map; 0 or more
    uint8_t secret[16]; // behind battles' luck; no view shows it
    int32_t size;       // tiles along a side of the map
    int32_t speed;      // game seconds in a real second
    int32_t bots;
} BgSettings;

// Seed 1, a secret of zeros, and the rulebook's size, speed and neighbours.
BgSettings bg_default_settings(void);

typedef struct BgEvent BgEvent;

// How a realm speaks to the program around it. Any member may be NULL.
typedef struct {
    void *context;
    // An event of a transaction that has just been kept. It may read the realm, not change it.
    void (*happened)(void *context, const BgEvent *event);
    // A subscriber or a timer failed and was undone; the realm plays on.
    void (*failed)(void *context, const char *who, const BgRefusal *why);
    // Stands in for realloc. What it returns is released with free.
    void *(*allocate)(void *context, void *old, size_t size);
} BgHost;

// A realm with no modules, at time 0. NULL if a setting is out of range or memory is short.
BgRealm *bg_realm_create(const BgSettings *settings);
void bg_realm_destroy(BgRealm *realm);

void bg_set_host(BgRealm *realm, BgHost host);
const BgSettings *bg_settings(const BgRealm *realm);

// The next id of a sequence, and the last one given.
int64_t bg_next_id(BgRealm *realm, BgCounter counter);
int64_t bg_last_id(const BgRealm *realm, BgCounter counter);

// A number that follows from the realm's secret and `subject`.
uint64_t bg_secret_seed(const BgRealm *realm, int64_t subject);
