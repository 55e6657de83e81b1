// The map as its seed lays it out: square plots, each with a site for a city and a few places for
// camps and nodes. Nothing here is stored.
#pragma once

#include "contracts/settings.h"
#include "contracts/world.h"

typedef struct {
    const BgBalance *balance;
    uint64_t seed;
    int32_t size;
    int32_t plot_side;
} BgMap;

typedef enum {
    BG_SITE,
    BG_HOME_CAMP,
    BG_ORE_NODE,
    BG_WILD_CAMP,
    BG_WILD_NODE,
    BG_SPOTS
} BgSpot;

typedef struct {
    BgPoint tiles[BG_SPOTS];
    bool has[BG_SPOTS]; // a site and its home camp stand only once the plot is settled
    int32_t deposits;
} BgPlot;

// Plots are numbered from 0,0 in the middle of the map.
BgPoint bg_plot_of(const BgMap *map, BgPoint tile);

// A plot that the map's edge cuts has nothing in it.
BgPlot bg_plot(const BgMap *map, BgPoint number);

// What may stand on the tile, or BG_SPOTS.
BgSpot bg_spot_at(const BgPlot *plot, BgPoint tile);

// How many cities the map holds, and the plot of each in turn: a square spiral from the middle.
int32_t bg_plot_count(const BgMap *map);
BgPoint bg_plot_in_turn(int32_t turn);

// A camp or a node, untouched.
BgLandmark bg_seeded_landmark(const BgMap *map, const BgPlot *plot, BgSpot spot);

// A tile as one number, for ids and indexes.
static inline int64_t bg_tile_key(BgPoint tile) {
    return (int64_t)tile.y * BG_MAX_MAP_SIZE + tile.x;
}
