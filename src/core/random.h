// Seeded random streams (SplitMix64). A stream follows from its seed, its purpose and its subject
// alone, so drawing from one never disturbs another.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} BgRandom;

// Scrambles 64 bits, one to one.
uint64_t bg_mix(uint64_t value);

// What a seed gives follows from `purpose`, so that never changes. A new one takes the number of
// one of its module's tables.
BgRandom bg_random(uint64_t seed, int purpose, uint64_t subject);
uint64_t bg_random_next(BgRandom *random);

// Each of low…high, both included, is equally likely.
int64_t bg_random_between(BgRandom *random, int64_t low, int64_t high);
