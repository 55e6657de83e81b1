// Where a bot sends its soldiers.
#pragma once

#include "contracts/bot_turn.h"

// When bots last scouted and attacked each human city, so that none is hounded.
extern const BgTable bg_troubled_table;

// Picks a fight, while its character wants more. At the end of a visit the rest gather.
void bg_go_to_war(BgTurn *turn);
