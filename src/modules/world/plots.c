#include "modules/world/plots.h"

#include "core/random.h"
#include "modules/world/streams.h"

// The first tile of plot 0, along either axis.
static int32_t origin(const BgMap *map) {
    return map->size / 2 - map->plot_side / 2;
}

static int32_t plot_along(const BgMap *map, int32_t coordinate) {
    int32_t from_origin = coordinate - origin(map);
    return (from_origin - (from_origin < 0 ? map->plot_side - 1 : 0)) / map->plot_side;
}

BgPoint bg_plot_of(const BgMap *map, BgPoint tile) {
    return (BgPoint){plot_along(map, tile.x), plot_along(map, tile.y)};
}

int32_t bg_plot_count(const BgMap *map) {
    int64_t rings = bg_min(origin(map), map->size - origin(map) - map->plot_side) / map->plot_side;
    return (int32_t)((2 * rings + 1) * (2 * rings + 1));
}

BgPoint bg_plot_in_turn(int32_t turn) {
    int32_t ring = (int32_t)(bg_root_up(turn + 1) / 2);
    if (ring == 0) {
        return (BgPoint){0, 0};
    }
    // The four sides take turns, each from its middle outward, so that the realm grows evenly.
    int32_t in_ring = turn - (2 * ring - 1) * (2 * ring - 1);
    int32_t along = in_ring / 4;
    BgPoint plot = {ring, along % 2 == 1 ? (along + 1) / 2 : -along / 2};
    for (int quarter = 0; quarter < in_ring % 4; quarter++) {
        plot = (BgPoint){-plot.y, plot.x};
    }
    return plot;
}

static bool happens(BgRandom *random, BgFixed chance) {
    return bg_random_between(random, 0, BG_ONE - 1) < chance;
}

static BgPoint tile_within(BgRandom *random, BgPoint corner, int32_t low, int32_t high) {
    int32_t x = corner.x + (int32_t)bg_random_between(random, low, high);
    return (BgPoint){x, corner.y + (int32_t)bg_random_between(random, low, high)};
}

// A city keeps the tiles around it clear, and its own camp near.
static bool suits(const BgMap *map, const BgPlot *plot, BgSpot spot, BgPoint tile) {
    int64_t from_site = bg_distance_squared(tile, plot->tiles[BG_SITE]);
    int64_t reach = map->balance->constants.home_camp_tiles;
    return bg_spot_at(plot, tile) == BG_SPOTS && from_site > 2 &&
           (spot != BG_HOME_CAMP || from_site <= reach * reach);
}

static int32_t draw_deposits(const BgMap *map, BgRandom *random) {
    int32_t one = 1 << (happens(random, BG_ONE / 2) ? BG_METAL : BG_GOLD);
    bool both = happens(random, map->balance->constants.both_deposits_share);
    return both ? 1 << BG_METAL | 1 << BG_GOLD : one;
}

BgPlot bg_plot(const BgMap *map, BgPoint number) {
    int32_t side = map->plot_side;
    BgPoint corner = {origin(map) + number.x * side, origin(map) + number.y * side};
    BgPlot plot = {0};
    if (corner.x < 0 || corner.y < 0 || corner.x + side > map->size ||
        corner.y + side > map->size) {
        return plot;
    }
    BgRandom random = bg_random(map->seed, BG_STREAM_SITES, (uint64_t)bg_tile_key(corner));
    plot.deposits = draw_deposits(map, &random);
    plot.tiles[BG_SITE] = number.x == 0 && number.y == 0
                              ? (BgPoint){map->size / 2, map->size / 2}
                              : tile_within(&random, corner, 1, side - 2);
    plot.has[BG_SITE] = true;
    for (int spot = BG_HOME_CAMP; spot < BG_SPOTS; spot++) {
        do {
            plot.tiles[spot] = tile_within(&random, corner, 0, side - 1);
        } while (!suits(map, &plot, spot, plot.tiles[spot]));
        plot.has[spot] = true;
    }
    plot.has[BG_WILD_CAMP] = happens(&random, map->balance->constants.camp_density);
    plot.has[BG_WILD_NODE] = happens(&random, map->balance->constants.node_density);
    return plot;
}

BgSpot bg_spot_at(const BgPlot *plot, BgPoint tile) {
    int spot = 0;
    while (spot < BG_SPOTS &&
           !(plot->has[spot] && plot->tiles[spot].x == tile.x && plot->tiles[spot].y == tile.y)) {
        spot++;
    }
    return spot;
}

static int32_t draw_camp_level(const BgBalance *balance, BgRandom *random) {
    int64_t total = 0;
    for (int i = 0; i < BG_MAX_LEVEL; i++) {
        total += balance->levels[i].camp_weight;
    }
    int32_t level = 0;
    for (int64_t draw = bg_random_between(random, 0, total - 1); draw >= 0; level++) {
        draw -= balance->levels[level].camp_weight;
    }
    return level;
}

static BgTroops draw_bandits(const BgBalance *balance, int32_t level, BgRandom *random) {
    const BgConstants *constants = &balance->constants;
    int64_t bandits = bg_compound(constants->camp_bandits, constants->camp_growth, level - 1);
    int32_t weights[BG_TROOP_TYPES];
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        // Squared, so that most camps lean to one type and choosing troops matters.
        int64_t lean = bg_random_between(random, 1, 6);
        weights[troop] =
            (int32_t)(balance->troops[troop].camp_weight * lean * lean * BG_MAX_SOLDIERS);
    }
    BgTroops troops;
    bg_apportion(bandits, weights, BG_TROOP_TYPES, troops.of);
    return troops;
}

static BgResource draw_node_resource(const BgPlot *plot, BgSpot spot, BgRandom *random) {
    if (spot == BG_WILD_NODE) {
        return (BgResource[]){BG_WOOD, BG_FOOD, BG_STONE}[bg_random_between(random, 0, 2)];
    }
    if (plot->deposits == (1 << BG_METAL | 1 << BG_GOLD)) {
        return happens(random, BG_ONE / 2) ? BG_METAL : BG_GOLD;
    }
    return plot->deposits == 1 << BG_METAL ? BG_GOLD : BG_METAL;
}

BgLandmark bg_seeded_landmark(const BgMap *map, const BgPlot *plot, BgSpot spot) {
    const BgBalance *balance = map->balance;
    BgPoint tile = plot->tiles[spot];
    BgRandom random = bg_random(map->seed, BG_STREAM_LANDMARKS, (uint64_t)bg_tile_key(tile));
    BgLandmark landmark = {{BG_NODE, .resource = BG_NONE}, tile, .back_at = BG_NEVER};
    if (spot == BG_HOME_CAMP || spot == BG_WILD_CAMP) {
        landmark.target.kind = BG_CAMP;
        landmark.target.level = spot == BG_HOME_CAMP ? 1 : draw_camp_level(balance, &random);
        landmark.troops = draw_bandits(balance, landmark.target.level, &random);
    } else {
        landmark.target.resource = draw_node_resource(plot, spot, &random);
        landmark.amount = (int32_t)bg_random_between(&random, balance->constants.node_min,
                                                     balance->constants.node_max);
    }
    return landmark;
}
