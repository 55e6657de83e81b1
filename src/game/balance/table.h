// Reads one file of the balance into its place.
#pragma once

#include "game/balance/schema.h"

// `file` is a field of bg_balance_shape. The text must give every one of its values.
bool bg_balance_read(BgBalance *balance, const BgField *file, const char *text, size_t size,
                     BgRefusal *why);
