// See docs/modules/economy.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_economy_module;
