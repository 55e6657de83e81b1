// Seeded random streams (SplitMix64). A stream follows from its seed, its purpose and its subject
// alone, so drawing from one never disturbs another.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} BgRandom;

// Maps and battles follow from these numbers: add at the end.
typedef enum {
    BG_STREAM_SITES = 1,
    BG_STREAM_TERRAIN,
    BG_STREAM_LANDMARKS,
    BG_STREAM_BATTLE,
    BG_STREAM_NEIGHBOURS,
    BG_STREAM_MINDS,
} BgStream;

// Scrambles 64 bits, one to one.
uint64_t bg_mix(uint64_t value);

BgRandom bg_random(uint64_t seed, BgStream purpose, uint64_t subject);
uint64_t bg_random_next(BgRandom *random);

// Each of low…high, both included, is equally likely.
int64_t bg_random_between(BgRandom *random, int64_t low, int64_t high);
