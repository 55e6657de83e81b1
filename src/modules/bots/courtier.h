// A bot's quests and its Circle.
#pragma once

#include "contracts/bot_turn.h"

void bg_claim_rewards(BgTurn *turn);
void bg_seek_company(BgTurn *turn);
