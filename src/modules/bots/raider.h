// Where a bot sends its soldiers.
#pragma once

#include "modules/bots/turn.h"

// When bots last scouted and attacked each human city, so that none is hounded.
extern const BgTable bg_troubled_table;

// Picks up to so many fights, and returns how many it did. At the end of a visit the rest gather.
int32_t bg_go_to_war(BgTurn *turn, int32_t fights);
