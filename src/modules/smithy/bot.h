#pragma once

#include "contracts/bot_turn.h"

void bg_learn_crafts(BgTurn *turn);
