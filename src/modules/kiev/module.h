// See docs/modules/kiev.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_kiev_module;
