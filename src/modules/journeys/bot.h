// What a bot does about journeys and lairs.
#pragma once

#include "contracts/bot_turn.h"

extern const BgBehaviour bg_journey_behaviour;
