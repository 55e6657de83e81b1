// See docs/modules/smithy.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_smithy_module;
