// See docs/modules/battle.md.
#pragma once

#include "contracts/actions.h"

extern const BgModule bg_battle_module;

// The `battle` view, with its arguments nested by side. It needs no player.
extern const BgAction bg_battle_request;
