// See docs/modules/quests.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_quests_module;
