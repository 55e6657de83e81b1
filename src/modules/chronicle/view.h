// The view `chronicle`.
#pragma once

#include "core/extensions.h"

extern const BgExtension bg_chronicle_views[];
