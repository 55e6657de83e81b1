// The balance's files, their columns, and the range of every number.
#pragma once

#include "contracts/balance.h"

// A field for each file, which has the field's name. The first is the table of constants, with a
// line for each of its own fields; the others have a line for each key and a column for each field.
// A `sparse` one is a list: its lines take the keys in turn.
extern const BgShape bg_balance_shape;

// The name of the column that says what a line of that file is about.
const char *bg_balance_key_column(const BgField *file);
