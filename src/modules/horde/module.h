// See docs/modules/horde.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_horde_module;
