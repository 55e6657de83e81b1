// See docs/modules/save.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_save_module;
