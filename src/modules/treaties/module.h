// See docs/modules/treaties.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_treaties_module;
