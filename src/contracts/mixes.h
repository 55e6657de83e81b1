// A mix: the weight of each troop type in an army that the balance describes.
#pragma once

#include "contracts/balance_tables.h"

// A line of a table that is a BgTroops of weights, with a column for each type.
extern const BgShape bg_mix_shape;

// Adds a flaw for each such line whose weights are all 0.
void bg_check_mixes(BgList mixes, BgFlaws *flaws);

// That many soldiers, up to BG_MAX_SOLDIERS.
BgTroops bg_troops_mixed(int32_t soldiers, BgTroops mix);
