// What a balance must satisfy as a whole.
#pragma once

#include "game/balance/flaws.h"

// Adds what is against the things that the rules rely on. Each value must be within its range.
void bg_find_nonsense(const BgBalance *balance, BgFlaws *flaws);

// Whether the rules can run on it and a save can hold it, even if it has passed no reader.
bool bg_balance_is_sound(const BgBalance *balance, BgRefusal *why);
