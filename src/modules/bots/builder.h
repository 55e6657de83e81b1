// What a bot builds and upgrades.
#pragma once

#include "modules/bots/turn.h"

void bg_build_up(BgTurn *turn);
