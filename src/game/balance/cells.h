// Reads one cell into its value.
#pragma once

#include "game/balance/draft.h"
#include "game/balance/numbers.h"

static inline bool bg_is_amount(const BgField *field) {
    return field->kind == BG_KIND_INT || field->kind == BG_KIND_DECIMAL;
}

// A blank cell, or `none`, leaves out a value that may be left out.
bool bg_read_cell(BgDraft *draft, const BgHabits *habits, BgValue value, const char *cell,
                  BgRefusal *why);

// Refuses a blank cell where the value is not blank already: it may mean "nothing" or "as it was".
bool bg_cell_erases_nothing(BgValue value, const char *cell, BgRefusal *why);
