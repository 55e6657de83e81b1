// Numbers as spreadsheets write them, in Russian or English.
#pragma once

#include "core/refusal.h"

// What a file shows of the way it writes numbers. It settles what 1,000 means.
typedef struct {
    char separator;
    bool decimal_point;
    bool decimal_comma;
} BgHabits;

// `field` is a whole number or a decimal.
void bg_note_habits(BgHabits *habits, const BgField *field, const char *cell);

// Refuses what is not a number in the field's range, or could be either of two.
bool bg_read_cell_number(const BgHabits *habits, const BgField *field, const char *cell,
                         int64_t *value, BgRefusal *why);

// Refuses a cell that its field does not take, with the likeliest cause. Returns false.
bool bg_refuse_cell(const BgField *field, const char *cell, BgRefusal *why);
