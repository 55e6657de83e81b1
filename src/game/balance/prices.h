// Whether a city can ever pay a balance's prices.
#pragma once

#include "game/balance/flaws.h"

// Adds the prices that do not fit into a city's stores. The rules run with those, so a saved
// balance is not held to this.
void bg_find_dead_ends(const BgBalance *balance, BgFlaws *flaws);
