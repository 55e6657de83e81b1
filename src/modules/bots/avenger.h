// A raided neighbour's answer: a threat, scouts, and a blow if the odds are good.
#pragma once

#include "contracts/bot_turn.h"

void bg_strike_back(BgTurn *turn);
