// What a balance must satisfy beyond the range of each number.
#pragma once

#include "core/contracts/balance.h"

typedef struct {
    BgRefusal why;
    const void *suspects[BG_MAX_LEVEL]; // the values that clash, the likeliest first; then NULL
} BgFlaw;

// What the rules rely on.
bool bg_balance_makes_sense(const BgBalance *balance, BgFlaw *flaw);

// That every price fits into a city's stores. The rules run without this, so a saved balance is not
// held to it.
bool bg_balance_is_affordable(const BgBalance *balance, BgFlaw *flaw);

// Names the suspects. Returns false.
#define bg_suspect(flaw, ...) (*(flaw) = (BgFlaw){(flaw)->why, {__VA_ARGS__}}, false)

// States the cause. Returns false, so that `|| bg_suspect(...)` follows.
#define bg_flawed(flaw, ...) bg_refusal_set(&(flaw)->why, BG_BAD_BALANCE, __VA_ARGS__)
