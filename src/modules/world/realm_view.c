// The whole realm at a glance. A large one is sampled, so the view's size and time have a bound.
#include <stdlib.h>

#include "contracts/actions.h"
#include "contracts/circle.h"
#include "modules/world/actions.h"
#include "modules/world/lookup.h"
#include "modules/world/marches.h"
#include "modules/world/sites.h"
#include "modules/world/visitors.h"

#define RINGS 15 // of plots that are looked at, around the middle one
#define MOST_TOWNS ((2 * RINGS + 1) * (2 * RINGS + 1))
#define MARGIN 10 // tiles beyond the outermost plots, where outposts may stand
#define MOST_LANDS 12
#define MOST_OUTPOSTS 128
#define OUTPOSTS_IN_ROW 8 // of a realm that is sampled
#define MOST_ROADS 64
#define MARCHES_READ 1024

typedef struct {
    BgPoint tile;
    BgCircleId circle;
} Holding;

static const BgField holding_fields[] = {
    {BG_POINT(Holding, tile)},
    {BG_ID(Holding, circle), .optional = true},
};
static const BgShape holding_shape = BG_SHAPE_WITH(Holding, holding_fields, .name = "Holding");

typedef struct {
    BgCircleId circle;
    int32_t towns;
    char name[BG_NAME_SIZE];
} Land;

static const BgField land_fields[] = {
    {BG_ID(Land, circle)},
    {BG_TEXT(Land, name)},
    {BG_COUNT(Land, towns), .about = "Of those listed."},
};
static const BgShape land_shape = BG_SHAPE(Land, land_fields);

typedef struct {
    BgPoint from;
    BgPoint to;
} Road;

static const BgField road_fields[] = {
    {BG_STRUCT(Road, from, bg_point_shape)},
    {BG_STRUCT(Road, to, bg_point_shape)},
};
static const BgShape road_shape = BG_SHAPE(Road, road_fields);

typedef struct {
    BgPoint centre;
    int32_t radius;
    int32_t stride;
    int32_t spacing;
    BgList towns;
    BgList lands;
    BgList outposts;
    BgList roads;
} Chart;

static const BgField chart_fields[] = {
    {BG_POINT(Chart, centre)},
    {BG_COUNT(Chart, radius), .about = "Of the square that is shown, in tiles."},
    {BG_COUNT(Chart, stride),
     .about = "1 if every town there is listed. Otherwise one in this many is, along either axis."},
    {BG_COUNT(Chart, spacing), .about = "The tiles between listed towns, on average."},
    {BG_LIST(Chart, towns, holding_shape),
     .about = "The viewer's own and their Circle's, wherever they are, then up to 961 others."},
    {BG_LIST(Chart, lands, land_shape),
     .about = "The viewer's Circle, then those with the most towns listed; 12 at most."},
    {BG_LIST(Chart, outposts, holding_shape), .about = "Up to 128, evenly."},
    {BG_LIST(Chart, roads, road_shape),
     .about = "Up to 64 of the Horde's raids: on the viewer's Circle, then on outposts and "
              "neighbours. Those on other people are theirs to know."},
};
static const BgShape chart_shape = BG_SHAPE_WITH(Chart, chart_fields, .name = "RealmMap");

static bool is_shown(const Chart *chart, BgPoint tile) {
    return abs(tile.x - chart->centre.x) <= chart->radius &&
           abs(tile.y - chart->centre.y) <= chart->radius;
}

// The viewer and their mates, as BgSeat.
static BgList fellows_of(BgRealm *realm, BgPlayerId viewer) {
    BgCircleId circle = bg_circle(realm)->circle_of(realm, viewer);
    if (circle.n != 0) {
        return bg_circle(realm)->members(realm, circle);
    }
    BgSeat *alone = bg_scratch(realm, sizeof *alone);
    *alone = (BgSeat){viewer};
    return (BgList){alone, 1};
}

static Holding town_of(BgRealm *realm, BgPlayerId player) {
    return (Holding){bg_site(realm, player).tile, bg_circle(realm)->circle_of(realm, player)};
}

static BgList list_towns(BgRealm *realm, BgPlayerId viewer, const Chart *chart, int32_t rings) {
    BgMap map = bg_map(realm);
    BgList fellows = fellows_of(realm, viewer);
    Holding *towns = bg_scratch(realm, (size_t)(fellows.count + MOST_TOWNS) * sizeof *towns);
    int32_t count = 0;
    for (; count < fellows.count; count++) {
        towns[count] = town_of(realm, ((const BgSeat *)fellows.items)[count].player);
    }
    BgPoint middle = bg_plot_of(&map, chart->centre);
    for (int32_t turn = 0; turn < (2 * rings + 1) * (2 * rings + 1); turn++) {
        BgPoint step = bg_plot_in_turn(turn);
        BgPlot plot = bg_plot(
            &map, (BgPoint){middle.x + step.x * chart->stride, middle.y + step.y * chart->stride});
        const BgHome *home = bg_home_in(realm, &plot);
        if (home && bg_owner_of(home).n != viewer.n &&
            !bg_circle(realm)->are_mates(realm, viewer, bg_owner_of(home))) {
            towns[count++] = town_of(realm, bg_owner_of(home));
        }
    }
    return (BgList){towns, count};
}

static int by_circle(const void *a, const void *b) {
    int64_t first = ((const Land *)a)->circle.n;
    int64_t second = ((const Land *)b)->circle.n;
    return (first > second) - (first < second);
}

static int largest_first(const void *a, const void *b) {
    int more = ((const Land *)b)->towns - ((const Land *)a)->towns;
    return more != 0 ? more : by_circle(a, b);
}

static BgList list_lands(BgRealm *realm, BgList listed) {
    bg_require(realm, listed.count > 0 && listed.items != NULL);
    const Holding *towns = listed.items;
    Land *lands = bg_scratch(realm, (size_t)listed.count * sizeof *lands);
    // The list begins with the viewer's own Circle, which so stays first.
    int32_t own = 0;
    while (own < listed.count && towns[own].circle.n == towns[0].circle.n &&
           towns[0].circle.n != 0) {
        own++;
    }
    lands[0] = (Land){towns[0].circle, own};
    Land *others = lands + (own > 0);
    int32_t members = 0;
    for (int32_t i = own; i < listed.count; i++) {
        if (towns[i].circle.n != 0) {
            others[members++] = (Land){towns[i].circle, 1};
        }
    }
    qsort(others, (size_t)members, sizeof *others, by_circle);
    int32_t count = 0;
    for (int32_t i = 0; i < members; i++) {
        if (count > 0 && others[count - 1].circle.n == others[i].circle.n) {
            others[count - 1].towns++;
        } else {
            others[count++] = others[i];
        }
    }
    qsort(others, (size_t)count, sizeof *others, largest_first);
    count = (int32_t)bg_min(count + (own > 0), MOST_LANDS);
    for (int32_t i = 0; i < count; i++) {
        bg_copy_circle_name(realm, lands[i].circle, lands[i].name);
    }
    return (BgList){lands, count};
}

// Counts the outposts in every `stride`th row, and puts one in `every` of them in `kept`, if given.
static int32_t find_outposts(BgRealm *realm, const Chart *chart, int32_t every, Holding *kept) {
    int32_t left = (int32_t)bg_max(chart->centre.x - chart->radius, 0);
    int32_t right = (int32_t)bg_min(chart->centre.x + chart->radius, BG_MAX_MAP_SIZE - 1);
    int32_t gap = chart->stride > 1 ? 2 * chart->radius / OUTPOSTS_IN_ROW : 1;
    int32_t count = 0;
    for (int32_t y = (int32_t)bg_max(chart->centre.y - chart->radius, 0);
         y <= chart->centre.y + chart->radius; y += chart->stride) {
        int64_t first = bg_tile_key((BgPoint){left, y});
        for (const BgTarget *row = bg_from(realm, &bg_placed_table, BG_REALM, first);
             row && bg_id_of(row) <= first + right - left;
             row = bg_from(realm, &bg_placed_table, BG_REALM, bg_id_of(row) + gap)) {
            if (row->kind != BG_OUTPOST) {
                continue;
            }
            BgLandmark outpost;
            BgPoint tile = {(int32_t)(bg_id_of(row) % BG_MAX_MAP_SIZE), y};
            if (kept && count % every == 0 && bg_landmark_at(realm, tile, &outpost)) {
                kept[count / every] = (Holding){tile, outpost.circle};
            }
            count++;
        }
    }
    return count;
}

static BgList list_outposts(BgRealm *realm, const Chart *chart) {
    int32_t count = find_outposts(realm, chart, 1, NULL);
    int32_t every = (int32_t)bg_max((count + MOST_OUTPOSTS - 1) / MOST_OUTPOSTS, 1);
    Holding *kept = bg_scratch(realm, MOST_OUTPOSTS * sizeof *kept);
    find_outposts(realm, chart, every, kept);
    return (BgList){kept, (count + every - 1) / every};
}

static bool is_public(BgRealm *realm, BgPlayerId viewer, BgTarget target) {
    return target.kind != BG_CITY || (bg_player(realm, target.player)->bot &&
                                      !bg_circle(realm)->are_mates(realm, viewer, target.player));
}

static BgList list_roads(BgRealm *realm, BgPlayerId viewer, const Chart *chart) {
    Road *roads = bg_scratch(realm, MOST_ROADS * sizeof *roads);
    int32_t count = 0;
    BgList fellows = fellows_of(realm, viewer);
    for (int32_t i = 0; i < fellows.count; i++) {
        BgPlayerId fellow = ((const BgSeat *)fellows.items)[i].player;
        BgList coming = bg_incoming_list(realm, fellow);
        for (int32_t j = 0; j < coming.count && count < MOST_ROADS; j++) {
            const BgIncoming *army = (const BgIncoming *)coming.items + j;
            if (army->player.n == 0) {
                roads[count++] = (Road){army->from, bg_site(realm, fellow).tile};
            }
        }
    }
    const BgMarchRow *march = bg_last(realm, &bg_marches_table, BG_REALM);
    for (int32_t read = 0; march && read < MARCHES_READ && count < MOST_ROADS;
         read++, march = bg_previous(realm, march)) {
        if (march->state == BG_OUTBOUND && is_shown(chart, march->tile) &&
            is_public(realm, viewer, march->target)) {
            roads[count++] = (Road){march->from, march->tile};
        }
    }
    return (BgList){roads, count};
}

static BG_BARE(query_shape, bool, "near", BG_KIND_BOOL, .optional = true,
               .about = "Only the part around the viewer's town, with every town in it.");

static bool view_realm_map(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    bool near = *(const bool *)arguments;
    BgMap map = bg_map(realm);
    int32_t rings = near ? RINGS : bg_settled_rings(realm);
    Chart *chart = result;
    *chart = (Chart){
        .centre = near ? bg_site(realm, player).tile : (BgPoint){map.size / 2, map.size / 2},
        .radius = rings * map.plot_side + map.plot_side / 2 + (near ? 0 : MARGIN),
        .stride = (int32_t)bg_max((rings + RINGS - 1) / RINGS, 1),
    };
    chart->spacing = chart->stride * map.plot_side;
    chart->towns = list_towns(realm, player, chart, rings / chart->stride);
    chart->lands = list_lands(realm, chart->towns);
    chart->outposts = list_outposts(realm, chart);
    chart->roads = list_roads(realm, player, chart);
    return true;
}

static const BgAction views[] = {
    {"realm_map", &query_shape, &chart_shape, view_realm_map,
     .about = "The settled part of the map at a glance: towns, their Circles, outposts and the "
              "Horde's roads."},
};

const BgExtension bg_realm_views[] = {BG_EXTEND(bg_views, views), {0}};
