// See docs/modules/world.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_world_module;
