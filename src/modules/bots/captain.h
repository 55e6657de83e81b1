// How many soldiers a bot keeps, and of which types.
#pragma once

#include "contracts/bot_turn.h"

void bg_raise_army(BgTurn *turn);
