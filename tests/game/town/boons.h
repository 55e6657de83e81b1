// A module that lives only in the tests: a table with text whose lines are sources of effects, and
// a key of its own in constants.csv.
#pragma once

#include "contracts/effects.h"

typedef struct {
    char boon[BG_SOURCE_SIZE];
    int32_t price;
    const char *story;
} Boon;

typedef struct {
    int32_t boons_held;
} BoonConstants;

extern const BgBalanceTable boons_table;
extern const BgBalanceTable boon_constants;

// The game's tables and this module's, with the numbers of example_balance. `effects` is a
// designer's effects.csv, which may name plough, drought, revel, cellar and tents.
BgBalance balance_with_boons(const char *effects);

// In the driver's game, in a transaction of its own.
void set_source(BgPlayerId player, BgSourceState state);
