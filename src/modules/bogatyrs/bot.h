// What a bot does about its bogatyrs.
#pragma once

#include "contracts/bot_turn.h"

extern const BgBehaviour bg_bogatyr_behaviour;
