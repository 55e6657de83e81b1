// See docs/modules/journeys.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_journeys_module;
