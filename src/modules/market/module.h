// See docs/modules/market.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_market_module;
