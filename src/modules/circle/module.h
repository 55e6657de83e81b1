// See docs/modules/circle.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_circle_module;
