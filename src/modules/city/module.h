// See docs/modules/city.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_city_module;
