// See docs/modules/effects.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_effects_module;
