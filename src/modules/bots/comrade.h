// A neighbour as a Circle-mate: it admits people, reinforces on a warning and feeds the starving.
#pragma once

#include "contracts/bot_turn.h"

// When a city was last sent food, with id 0.
extern const BgTable bg_fed_table;

void bg_stand_by_mates(BgTurn *turn);
