// See docs/modules/glory.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_glory_module;
