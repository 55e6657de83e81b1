#include "modules/world/lookup.h"

#include <stdlib.h>

#include "contracts/facts.h"
#include "contracts/settings.h"
#include "core/transaction.h"
#include "modules/world/sites.h"
#include "modules/world/terrain.h"

// Under its tile.
const BgTable bg_placed_table = {160, "placed", &bg_target_shape, BG_MANY_PER_REALM};

static BgLandmark untouched(BgTarget target, BgPoint tile) {
    return (BgLandmark){target, tile, .back_at = BG_NEVER};
}

static void update(BgRealm *realm, BgLandmark *landmark) {
    landmark->wall = BG_NONE;
    bg_landmark_rule(realm, landmark->target.kind)->update(realm, landmark);
}

static bool look_at(BgRealm *realm, const BgMap *map, const BgPlot *plot, BgSpot spot,
                    BgLandmark *landmark) {
    bool of_city = spot == BG_SITE || spot == BG_HOME_CAMP;
    const BgHome *home = of_city ? bg_home_in(realm, plot) : NULL;
    if (!plot->has[spot] || (of_city && !home)) {
        return false;
    }
    if (spot == BG_SITE) {
        *landmark = untouched((BgTarget){BG_CITY, 0, BG_NONE, bg_owner_of(home)}, home->site.tile);
    } else {
        *landmark = bg_seeded_landmark(map, plot, spot);
        landmark->claimed = home && !home->camp_beaten ? bg_owner_of(home) : BG_REALM;
    }
    update(realm, landmark);
    return true;
}

static BgLandmark look_at_placed(BgRealm *realm, const BgTarget *placed, BgPoint tile) {
    BgLandmark landmark = untouched(*placed, tile);
    update(realm, &landmark);
    return landmark;
}

static const BgTarget *placed_at(BgRealm *realm, BgPoint tile) {
    return bg_get(realm, &bg_placed_table, BG_REALM, bg_tile_key(tile));
}

// Returns how many placed landmarks the square has, and fills `items` unless it is NULL.
static int32_t list_placed(BgRealm *realm, BgPoint centre, int32_t radius, BgPoint *items) {
    int32_t count = 0;
    if (bg_count_all(realm, &bg_placed_table) == 0) {
        return count;
    }
    int32_t left = (int32_t)bg_max(centre.x - radius, 0);
    int32_t right = (int32_t)bg_min(centre.x + radius, BG_MAX_MAP_SIZE - 1);
    for (int32_t y = (int32_t)bg_max(centre.y - radius, 0); y <= centre.y + radius;) {
        const BgTarget *row =
            bg_from(realm, &bg_placed_table, BG_REALM, bg_tile_key((BgPoint){left, y}));
        for (; row && bg_id_of(row) <= bg_tile_key((BgPoint){right, y});
             row = bg_next(realm, row), count++) {
            if (items) {
                items[count] = (BgPoint){(int32_t)(bg_id_of(row) % BG_MAX_MAP_SIZE), y};
            }
        }
        // On to the next line of the map that has any.
        y = row ? (int32_t)bg_max(y + 1, bg_id_of(row) / BG_MAX_MAP_SIZE) : INT32_MAX;
    }
    return count;
}

BgList bg_placed_around(BgRealm *realm, BgPoint centre, int32_t radius) {
    BgPoint *tiles =
        bg_scratch(realm, (size_t)list_placed(realm, centre, radius, NULL) * sizeof *tiles);
    return (BgList){tiles, list_placed(realm, centre, radius, tiles)};
}

static bool is_free(BgRealm *realm, const BgMap *map, BgPoint tile) {
    BgPlot plot = bg_plot(map, bg_plot_of(map, tile));
    return bg_spot_at(&plot, tile) == BG_SPOTS && !placed_at(realm, tile);
}

static bool is_clearing(BgRealm *realm, const BgMap *map, const BgClearing *wish, BgPoint tile) {
    int32_t edge = wish->margin + 1;
    if (bg_min(tile.x, tile.y) < edge || bg_max(tile.x, tile.y) >= map->size - edge ||
        bg_terrain_at(map, tile) == BG_WATER ||
        (wish->suits && !wish->suits(realm, tile, wish->context))) {
        return false;
    }
    int32_t side = 2 * wish->margin + 1;
    for (int32_t i = 0; i < side * side; i++) {
        BgPoint near = {tile.x - wish->margin + i % side, tile.y - wish->margin + i / side};
        if (!is_free(realm, map, near)) {
            return false;
        }
    }
    return true;
}

bool bg_find_clearing(BgRealm *realm, const BgClearing *wish, BgPoint *tile) {
    BgMap map = bg_map(realm);
    for (int32_t ring = wish->nearest; ring <= wish->farthest; ring++) {
        int32_t tiles = 8 * ring;
        for (int32_t i = 0; i < tiles; i++) {
            int32_t at = (int32_t)((wish->way % (uint64_t)tiles + (uint64_t)i) % (uint64_t)tiles);
            BgPoint step = {ring, at % (2 * ring) - ring};
            for (int32_t quarter = 0; quarter < at / (2 * ring); quarter++) {
                step = (BgPoint){-step.y, step.x};
            }
            *tile = (BgPoint){wish->centre.x + step.x, wish->centre.y + step.y};
            if (is_clearing(realm, &map, wish, *tile)) {
                return true;
            }
        }
    }
    return false;
}

bool bg_landmark_place(BgRealm *realm, BgPoint tile, BgLandmarkKind kind, int32_t level) {
    if (!bg_check_tile(realm, tile)) {
        return false;
    }
    BgMap map = bg_map(realm);
    if (!is_free(realm, &map, tile)) {
        return bg_refuse(realm, BG_NO_TARGET, "Tile %d,%d is not free.", tile.x, tile.y);
    }
    bg_put(realm, &bg_placed_table, BG_REALM, bg_tile_key(tile), &(BgTarget){kind, level, BG_NONE});
    return true;
}

void bg_landmark_remove(BgRealm *realm, BgPoint tile) {
    const BgTarget *placed = placed_at(realm, tile);
    bg_require(realm, placed != NULL);
    bg_delete(realm, placed);
}

BgTurnReason bg_landmark_is_spent(BgRealm *realm, const BgLandmark *landmark, BgTurnReason reason,
                                  const char *detail) {
    bg_refusal_set(bg_refusal(realm), BG_NO_TARGET, "%s", detail);
    bg_facts(bg_refusal(realm))->available_at =
        landmark->back_at == BG_NEVER ? 0 : landmark->back_at;
    return reason;
}

bool bg_landmark_at(BgRealm *realm, BgPoint tile, BgLandmark *landmark) {
    const BgTarget *placed = placed_at(realm, tile);
    if (placed) {
        *landmark = look_at_placed(realm, placed, tile);
        return true;
    }
    BgMap map = bg_map(realm);
    BgPlot plot = bg_plot(&map, bg_plot_of(&map, tile));
    BgSpot spot = bg_spot_at(&plot, tile);
    return spot != BG_SPOTS && look_at(realm, &map, &plot, spot, landmark);
}

BgList bg_landmarks_around(BgRealm *realm, BgPoint centre, int32_t radius) {
    bg_require(realm, bg_check_tile(realm, centre) && radius >= 0 && radius <= BG_MAX_RADIUS);
    BgMap map = bg_map(realm);
    BgPoint first = bg_plot_of(&map, (BgPoint){centre.x - radius, centre.y - radius});
    BgPoint last = bg_plot_of(&map, (BgPoint){centre.x + radius, centre.y + radius});
    size_t plots = (size_t)(last.x - first.x + 1) * (size_t)(last.y - first.y + 1);
    BgList placed = bg_placed_around(realm, centre, radius);
    BgLandmark *items =
        bg_scratch(realm, (plots * BG_SPOTS + (size_t)placed.count) * sizeof *items);
    int32_t count = 0;
    for (; count < placed.count; count++) {
        BgPoint tile = ((const BgPoint *)placed.items)[count];
        items[count] = look_at_placed(realm, placed_at(realm, tile), tile);
    }
    for (BgPoint number = first; number.y <= last.y; number.y++) {
        for (number.x = first.x; number.x <= last.x; number.x++) {
            BgPlot plot = bg_plot(&map, number);
            for (int spot = 0; spot < BG_SPOTS; spot++) {
                BgPoint tile = plot.tiles[spot];
                // A change of balance may move a camp or a node under a placed landmark.
                count += abs(tile.x - centre.x) <= radius && abs(tile.y - centre.y) <= radius &&
                         (placed.count == 0 || !placed_at(realm, tile)) &&
                         look_at(realm, &map, &plot, spot, &items[count]);
            }
        }
    }
    return (BgList){items, count};
}

BgList bg_owners_around(BgRealm *realm, BgPoint centre, int32_t radius) {
    BgMap map = bg_map(realm);
    BgPoint first = bg_plot_of(&map, (BgPoint){centre.x - radius, centre.y - radius});
    BgPoint last = bg_plot_of(&map, (BgPoint){centre.x + radius, centre.y + radius});
    size_t plots = (size_t)(last.x - first.x + 1) * (size_t)(last.y - first.y + 1);
    BgPlayerId *owners = bg_scratch(realm, plots * sizeof *owners);
    int32_t count = 0;
    for (BgPoint number = first; number.y <= last.y; number.y++) {
        for (number.x = first.x; number.x <= last.x; number.x++) {
            BgPlot plot = bg_plot(&map, number);
            const BgHome *home = bg_home_in(realm, &plot);
            if (home && abs(home->site.tile.x - centre.x) <= radius &&
                abs(home->site.tile.y - centre.y) <= radius) {
                owners[count++] = bg_owner_of(home);
            }
        }
    }
    return (BgList){owners, count};
}

static bool is_like(BgTarget target, BgTarget like) {
    return target.kind == like.kind && (like.level == 0 || like.level == target.level) &&
           (like.resource == BG_NONE || like.resource == target.resource);
}

bool bg_landmark_nearest(BgRealm *realm, BgPlayerId player, BgTarget like, BgLandmark *found) {
    BgPoint home = bg_site(realm, player).tile;
    BgList around = bg_landmarks_around(realm, home, BG_MAX_RADIUS);
    int64_t best = INT64_MAX;
    for (int32_t i = 0; i < around.count; i++) {
        const BgLandmark *landmark = (const BgLandmark *)around.items + i;
        int64_t distance = bg_distance_squared(home, landmark->tile);
        if (distance < best && is_like(landmark->target, like) &&
            bg_landmark_rule(realm, like.kind)->obstacle(realm, player, landmark, false) ==
                BG_NOT_TURNED) {
            best = distance;
            *found = *landmark;
        }
    }
    return best != INT64_MAX ||
           bg_refuse(realm, BG_NO_TARGET, "No such %s is open within %d tiles of the city.",
                     bg_landmark_kinds.names[like.kind], BG_MAX_RADIUS);
}
