// A bot's care for its people's work.
#pragma once

#include "contracts/bot_turn.h"

void bg_deal_work(BgTurn *turn);
