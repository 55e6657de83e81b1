// See docs/modules/battle.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_battle_module;
