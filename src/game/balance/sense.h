// What a balance must satisfy as a whole. Each module has the checks of its own tables.
#pragma once

#include "contracts/balance_tables.h"

// For a balance whose values are each in range: fills what the tables derive, and adds what the
// rules cannot run on.
void bg_find_nonsense(BgBalance *balance, BgFlaws *flaws);

// After that, adds what no designer means.
void bg_find_dead_ends(const BgBalance *balance, BgFlaws *flaws);

// Whether the rules can run on it and a save can hold it, even if it has passed no reader.
bool bg_balance_is_sound(const BgBalance *balance, BgRefusal *why);

// Puts the file, line and column of the first flaw's likeliest suspect before its cause.
bool bg_flawless_balance(const BgBalance *balance, const BgFlaws *flaws, BgRefusal *why);
