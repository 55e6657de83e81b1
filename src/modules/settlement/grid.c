#include "modules/settlement/grid.h"

#include "modules/settlement/blueprints.h"
#include "modules/settlement/buildings.h"

static bool spans_overlap(int64_t a, int64_t a_length, int64_t b, int64_t b_length) {
    return a < b + b_length && b < a + a_length;
}

const BgBuilding *bg_in_the_way(BgRealm *realm, BgPlayerId player, const BgBuilding *wanted,
                                const BgBuilding *except) {
    BG_SCAN (BgBuilding, other, realm, &bg_buildings_table, player) {
        if (other != except &&
            spans_overlap(wanted->corner.x, wanted->width, other->corner.x, other->width) &&
            spans_overlap(wanted->corner.y, wanted->height, other->corner.y, other->height)) {
            return other;
        }
    }
    return NULL;
}

bool bg_cells_are_free(BgRealm *realm, BgPlayerId player, const BgBuilding *wanted,
                       const BgBuilding *except) {
    int32_t side = bg_constants(realm)->grid_size;
    BgPoint corner = wanted->corner;
    if (corner.x < 0 || corner.y < 0 || corner.x > side - wanted->width ||
        corner.y > side - wanted->height) {
        return bg_refuse(realm, BG_OFF_GRID, "A %dx%d %s at %d,%d is off the %dx%d grid.",
                         wanted->width, wanted->height, bg_building_types.names[wanted->type],
                         corner.x, corner.y, side, side);
    }
    const BgBuilding *other = bg_in_the_way(realm, player, wanted, except);
    return !other ||
           bg_refuse(realm, BG_CELLS_TAKEN, "Those cells are taken by the %s at %d,%d.",
                     bg_building_types.names[other->type], other->corner.x, other->corner.y);
}

// Lower is better: a place with a lane around it, then the nearest to the middle.
static int32_t awkwardness(BgRealm *realm, BgPlayerId player, BgBuilding wanted) {
    int32_t side = bg_constants(realm)->grid_size;
    int32_t across = 2 * wanted.corner.x + wanted.width - side;
    int32_t down = 2 * wanted.corner.y + wanted.height - side;
    BgBuilding with_lane = {.corner = {wanted.corner.x - 1, wanted.corner.y - 1},
                            .width = (int16_t)(wanted.width + 2),
                            .height = (int16_t)(wanted.height + 2)};
    int32_t cramped = bg_in_the_way(realm, player, &with_lane, NULL) ? 2 * side * side : 0;
    return cramped + across * across + down * down;
}

bool bg_find_place(BgRealm *realm, BgPlayerId player, BgBuildingType type, BgPoint *corner) {
    int32_t side = bg_constants(realm)->grid_size;
    BgBuilding wanted = bg_new_building(realm, type, (BgPoint){0});
    int32_t best = INT32_MAX;
    for (wanted.corner.y = 0; wanted.corner.y <= side - wanted.height; wanted.corner.y++) {
        for (wanted.corner.x = 0; wanted.corner.x <= side - wanted.width; wanted.corner.x++) {
            int32_t score = awkwardness(realm, player, wanted);
            if (score < best && !bg_in_the_way(realm, player, &wanted, NULL)) {
                best = score;
                *corner = wanted.corner;
            }
        }
    }
    return best != INT32_MAX || bg_refuse(realm, BG_CELLS_TAKEN, "The city has no room for a %s.",
                                          bg_building_types.names[type]);
}
