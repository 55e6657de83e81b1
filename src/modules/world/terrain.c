#include "modules/world/terrain.h"

#include "core/random.h"
#include "modules/world/streams.h"

// Noise runs from 0 to this.
#define FULL 1000

typedef enum {
    HEIGHT,
    HEIGHT_DETAIL,
    WOODS,
    WOODS_DETAIL,
    RIVERS,
    RIVERS_DETAIL
} Layer;

static int64_t lattice(const BgMap *map, Layer layer, int32_t x, int32_t y) {
    uint64_t subject = (uint64_t)layer << 40 | (uint64_t)bg_tile_key((BgPoint){x, y});
    return (int64_t)(bg_random(map->seed, BG_STREAM_TERRAIN, subject).state % FULL);
}

static int64_t blend(int64_t from, int64_t to, int64_t step, int64_t steps) {
    int64_t eased = step * step * (3 * steps - 2 * step);
    return from + (to - from) * eased / (steps * steps * steps);
}

// Smooth hills of about `span` tiles.
static int64_t noise(const BgMap *map, Layer layer, BgPoint tile, int32_t span) {
    int32_t x = tile.x / span;
    int32_t y = tile.y / span;
    int64_t rows[2];
    for (int row = 0; row < 2; row++) {
        rows[row] = blend(lattice(map, layer, x, y + row), lattice(map, layer, x + 1, y + row),
                          tile.x % span, span);
    }
    return blend(rows[0], rows[1], tile.y % span, span);
}

static int64_t rough_noise(const BgMap *map, Layer layer, BgPoint tile, int32_t span) {
    return (4 * noise(map, layer, tile, span) + noise(map, layer + 1, tile, span / 3)) / 5;
}

// A river runs where a broad field crosses its middle value.
static bool is_river(const BgMap *map, BgPoint tile) {
    int banks = 0;
    for (int corner = 0; corner < 4; corner++) {
        BgPoint at = {tile.x + corner % 2, tile.y + corner / 2};
        banks += rough_noise(map, RIVERS, at, 30) >= FULL / 2;
    }
    return banks > 0 && banks < 4;
}

BgTerrain bg_terrain_at(const BgMap *map, BgPoint tile) {
    BgPlot plot = bg_plot(map, bg_plot_of(map, tile));
    if (bg_spot_at(&plot, tile) != BG_SPOTS) {
        return BG_MEADOW;
    }
    int64_t height = rough_noise(map, HEIGHT, tile, 9);
    if (height < FULL * 18 / 100 || is_river(map, tile)) {
        return BG_WATER;
    }
    if (height > FULL * 76 / 100) {
        return BG_HILLS;
    }
    return rough_noise(map, WOODS, tile, 6) > FULL * 57 / 100 ? BG_FOREST : BG_MEADOW;
}
