// What is wrong with a balance, in the order that it was found.
#pragma once

#include "contracts/balance.h"

#define BG_MAX_FLAWS 50

// The values that clash, the likeliest first; then NULL.
typedef struct {
    const void *of[10];
} BgSuspects;

#define BG_SUSPECTS(...) ((BgSuspects){{__VA_ARGS__}})

typedef struct {
    BgRefusal why;
    BgSuspects suspects;
} BgFlaw;

typedef struct {
    int count;
    BgFlaw items[BG_MAX_FLAWS];
} BgFlaws;

// Does nothing to a full list. Returns whether there is room for another.
bool bg_flaws_add(BgFlaws *flaws, const BgRefusal *why);

// Adds one of values that are each in range.
BG_PRINTF(3) void bg_flaw(BgFlaws *flaws, BgSuspects suspects, const char *format, ...);

// True if there are none; otherwise `why` is the first.
bool bg_flawless(const BgFlaws *flaws, BgRefusal *why);
