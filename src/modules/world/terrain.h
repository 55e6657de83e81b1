// The look of the land. It follows from the map's seed, and no rule depends on it.
#pragma once

#include "modules/world/plots.h"

// Each is the character that stands for it in the `terrain` view.
typedef enum {
    BG_MEADOW = '.',
    BG_FOREST = 'f',
    BG_HILLS = 'h',
    BG_WATER = 'w'
} BgTerrain;

BgTerrain bg_terrain_at(const BgMap *map, BgPoint tile);
