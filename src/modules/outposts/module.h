// See docs/modules/outposts.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_outposts_module;
