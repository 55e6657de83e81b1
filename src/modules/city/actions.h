// The module's commands and views.
#pragma once

#include "core/extensions.h"

extern const BgExtension bg_order_commands[];
extern const BgExtension bg_city_views[];
