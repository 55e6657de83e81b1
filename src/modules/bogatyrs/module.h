// See docs/modules/bogatyrs.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_bogatyrs_module;
