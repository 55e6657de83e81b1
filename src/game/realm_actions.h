// See docs/modules/realm.md.
#pragma once

#include "core/registry.h"

extern const BgModule bg_realm_module;
