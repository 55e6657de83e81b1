// What a bot does about the Horde.
#pragma once

#include "contracts/bot_turn.h"

extern const BgBehaviour bg_face_the_horde;
