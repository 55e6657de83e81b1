// The module's commands and views.
#pragma once

#include "core/extensions.h"

extern const BgExtension bg_map_views[];
extern const BgExtension bg_march_actions[];
extern const BgExtension bg_rally_views[];
extern const BgExtension bg_realm_views[];
