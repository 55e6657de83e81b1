// See docs/modules/absence.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_absence_module;
