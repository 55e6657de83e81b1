// Reads one file of the balance into its place.
#pragma once

#include "game/balance/flaws.h"
#include "game/balance/values.h"

// Where each value was read, by its offset within a BgBalance; line 0 if it was not.
typedef struct {
    struct {
        int32_t line;
        int32_t column;
    } of[sizeof(BgBalance)];
} BgOrigins;

// Lays what the UTF-8 `text` gives over `balance`; a list is replaced whole. `file` is a field of
// bg_balance_shape, and `origins` may be NULL. Adds a flaw, with its line and column, for each cell
// that cannot be read; the balance is then half changed.
void bg_balance_examine(BgBalance *balance, const BgField *file, const char *text,
                        BgOrigins *origins, BgFlaws *flaws);

// The same, refusing with the first flaw.
bool bg_balance_read(BgBalance *balance, const BgField *file, const char *text, BgOrigins *origins,
                     BgRefusal *why);
