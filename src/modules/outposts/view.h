// The views `outposts` and `outpost`.
#pragma once

#include "modules/outposts/rows.h"

extern const BgExtension bg_outpost_views[];
