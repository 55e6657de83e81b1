// What a bot builds and upgrades.
#pragma once

#include "contracts/bot_turn.h"

void bg_build_up(BgTurn *turn);
