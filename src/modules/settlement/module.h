// See docs/modules/settlement.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_settlement_module;
