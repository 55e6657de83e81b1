#include "modules/world/landmarks.h"

#include <stdlib.h>

#include "core/players.h"
#include "core/transaction.h"
#include "modules/world/camps.h"
#include "modules/world/cities.h"
#include "modules/world/nodes.h"
#include "modules/world/sites.h"
#include "modules/world/targets.h"

static bool look_at(BgRealm *realm, const BgMap *map, const BgPlot *plot, BgSpot spot,
                    BgLandmark *landmark) {
    bool of_city = spot == BG_SITE || spot == BG_HOME_CAMP;
    const BgHome *home = of_city ? bg_home_in(realm, plot) : NULL;
    if (!plot->has[spot] || (of_city && !home)) {
        return false;
    }
    if (spot == BG_SITE) {
        *landmark = bg_city_landmark(realm, bg_owner_of(home));
        return true;
    }
    *landmark = bg_seeded_landmark(map, plot, spot);
    if (landmark->target.kind == BG_NODE) {
        bg_node_update(realm, landmark);
        return true;
    }
    bg_camp_update(realm, landmark);
    if (home && !home->camp_beaten) {
        landmark->claimed = bg_owner_of(home);
    }
    return true;
}

bool bg_landmark_at(BgRealm *realm, BgPoint tile, BgLandmark *landmark) {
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
    BgLandmark *items = bg_scratch(realm, plots * BG_SPOTS * sizeof *items);
    int32_t count = 0;
    for (BgPoint number = first; number.y <= last.y; number.y++) {
        for (number.x = first.x; number.x <= last.x; number.x++) {
            BgPlot plot = bg_plot(&map, number);
            for (int spot = 0; spot < BG_SPOTS; spot++) {
                BgPoint tile = plot.tiles[spot];
                count += abs(tile.x - centre.x) <= radius && abs(tile.y - centre.y) <= radius &&
                         look_at(realm, &map, &plot, spot, &items[count]);
            }
        }
    }
    return (BgList){items, count};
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
            bg_obstacle(realm, player, &(BgMarchPlan){BG_ATTACK}, landmark) == BG_NOT_TURNED) {
            best = distance;
            *found = *landmark;
        }
    }
    return best != INT64_MAX ||
           bg_refuse(realm, BG_NO_TARGET, "No such %s is open within %d tiles of the city.",
                     bg_landmark_kinds.names[like.kind], BG_MAX_RADIUS);
}
