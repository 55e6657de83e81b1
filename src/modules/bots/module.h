// See docs/modules/bots.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_bots_module;
