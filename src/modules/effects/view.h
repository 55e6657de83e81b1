// The view `effects`.
#pragma once

#include "core/extensions.h"

extern const BgExtension bg_effect_views[];
