// A bot's part in the season: outposts, and the siege of Kiev.
#pragma once

#include "contracts/bot_turn.h"

void bg_hold_outposts(BgTurn *turn);
void bg_help_kiev(BgTurn *turn);
