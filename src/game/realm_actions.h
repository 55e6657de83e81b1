// The command and the view that belong to no module: `dev_advance` and `rules`.
#pragma once

#include "core/registry.h"

extern const BgModule bg_realm_module;
