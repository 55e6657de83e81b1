#pragma once

#include "core/registry.h"

// The game's modules in the order of installation, ended by NULL.
extern const BgModule *const bg_game_modules[];
