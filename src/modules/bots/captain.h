// How many soldiers a bot keeps, and of which types.
#pragma once

#include "modules/bots/turn.h"

void bg_raise_army(BgTurn *turn);
