// See docs/modules/season.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_season_module;
