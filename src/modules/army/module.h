// See docs/modules/army.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_army_module;
