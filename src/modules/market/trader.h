// How a bot uses its Market: it evens out its stores, and never trades with a town at a loss.
#pragma once

#include "contracts/bot_turn.h"

void bg_trade(BgTurn *turn);
