// See docs/modules/population.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_population_module;
