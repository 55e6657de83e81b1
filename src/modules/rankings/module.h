// See docs/modules/rankings.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_rankings_module;
