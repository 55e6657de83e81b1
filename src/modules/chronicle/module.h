// See docs/modules/chronicle.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_chronicle_module;
