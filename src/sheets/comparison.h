// Two balances side by side, value by value. The lines of a list are paired by name, so that one
// added, removed or moved is not a change of all that follow it.
#pragma once

#include "game/balance/values.h"

typedef struct {
    const BgFile *file;
    const char *key;
    const char *column; // NULL for a constant, and for a line that only one list has
    const char *first;  // as a file spells it, or "none"
    const char *second;
    bool differs;
} BgPairing;

typedef void BgPairingReader(void *context, const BgPairing *pairing);

// False if memory ran out.
bool bg_compare_balances(const BgBalance *first, const BgBalance *second, BgPairingReader *read,
                         void *context);
