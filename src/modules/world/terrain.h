// The look of the land. It follows from the map's seed, and no rule depends on it.
#pragma once

#include "modules/world/plots.h"

BgTerrain bg_terrain_at(const BgMap *map, BgPoint tile);
