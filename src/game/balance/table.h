// Reads one file of the balance into its place.
#pragma once

#include "game/balance/draft.h"

typedef enum {
    BG_BUILT_IN_FILE, // must give every value
    BG_STORED_FILE,   // a blank cell leaves its value out
    BG_DESIGNERS_FILE // a blank cell may not erase a value
} BgFileOrigin;

// Where a value was read.
typedef struct BgCellPlace {
    const struct BgCellPlace *earlier;
    const void *value;
    const char *name; // of its column or constant
    int file;         // by position
    int line;
    int column;
    bool changed;
} BgCellPlace;

// What reading has found so far. It starts as zeros.
typedef struct {
    BgFlaws flaws;
    BgBuffer ignored;          // a line for each column that was not read
    const BgCellPlace *places; // of a designer's values, the latest first; they are the draft's
} BgFindings;

// Lays what the UTF-8 `text` gives over a file of the draft. Adds a flaw, with its line and column,
// for each cell that cannot be read; the draft is then half changed.
void bg_balance_examine(BgDraft *draft, const BgFile *file, const char *text, BgFileOrigin origin,
                        BgFindings *findings);

// The same, refusing with the first flaw.
bool bg_balance_read(BgDraft *draft, const BgFile *file, const char *text, BgFileOrigin origin,
                     BgRefusal *why);
