// See docs/modules/captives.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_captives_module;
