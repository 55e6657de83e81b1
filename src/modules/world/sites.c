#include "modules/world/sites.h"

#include "contracts/treaties.h"
#include "core/clock.h"
#include "modules/world/landmarks/camps.h"
#include "modules/world/landmarks/nodes.h"

#include "contracts/season.h"
#include "core/random.h"

typedef struct {
    int32_t plot_side; // as the balance had it when the map was made
    int32_t settled;   // plots, in turn
    int32_t edition;   // each season after the first has a map of its own
} MapRow;

static const BgField map_fields[] = {
    {BG_INT(MapRow, plot_side, BG_MIN_PLOT, BG_MAX_PLOT)},
    {BG_INT(MapRow, settled, 0, BG_MAX_PLAYER)},
    {BG_COUNT(MapRow, edition), .optional = true},
};
static const BgShape map_shape = BG_SHAPE(MapRow, map_fields);

const BgTable bg_map_table = {60, "map", &map_shape, BG_ONE_PER_REALM};

static const BgField home_fields[] = {
    {BG_FIELD_AT(BgHome, site.tile, "tile", BG_KIND_STRUCT), .shape = &bg_point_shape,
     .flat = true},
    {BG_FIELD_AT(BgHome, site.deposits, "deposits", BG_KIND_SET), .names = &bg_resources},
    {BG_BOOL(BgHome, camp_beaten)},
};
static const BgShape home_shape = BG_SHAPE(BgHome, home_fields);

static uint64_t tile_of_home(const void *row) {
    return (uint64_t)bg_tile_key(((const BgHome *)row)->site.tile);
}

const BgTable bg_homes_table = {61, "sites", &home_shape, BG_ONE_PER_PLAYER, .key = tile_of_home};

typedef struct {
    BgPoint tile;
    BgTime free_at;
} Vacancy;

static const BgField vacancy_fields[] = {
    {BG_FIELD_AT(Vacancy, tile.x, "x", BG_KIND_INT), .max = INT32_MAX},
    {BG_FIELD_AT(Vacancy, tile.y, "y", BG_KIND_INT), .max = INT32_MAX},
    {BG_TIME(Vacancy, free_at), .optional = true}};
static const BgShape vacancy_shape = BG_SHAPE(Vacancy, vacancy_fields);

// Sites whose cities have left the realm, under their tile.
const BgTable bg_vacancies_table = {69, "vacancies", &vacancy_shape, BG_MANY_PER_REALM};

BgMap bg_map(BgRealm *realm) {
    const MapRow *row = bg_single(realm, &bg_map_table, BG_REALM);
    const BgSettings *settings = bg_settings(realm);
    uint64_t seed = (uint64_t)settings->seed ^ (row->edition ? bg_mix((uint64_t)row->edition) : 0);
    return (BgMap){bg_balance(realm), seed, settings->size, row->plot_side};
}

int32_t bg_settled_rings(BgRealm *realm) {
    const MapRow *row = bg_single(realm, &bg_map_table, BG_REALM);
    return (int32_t)(bg_root_up(row->settled) / 2);
}

const BgHome *bg_home(BgRealm *realm, BgPlayerId player) {
    return bg_single(realm, &bg_homes_table, player);
}

BgSite bg_site(BgRealm *realm, BgPlayerId player) {
    return bg_home(realm, player)->site;
}

const BgHome *bg_home_in(BgRealm *realm, const BgPlot *plot) {
    if (!plot->has[BG_SITE]) {
        return NULL;
    }
    return bg_find(realm, &bg_homes_table, (uint64_t)bg_tile_key(plot->tiles[BG_SITE]));
}

bool bg_check_tile(BgRealm *realm, BgPoint tile) {
    int32_t size = bg_settings(realm)->size;
    return (tile.x >= 0 && tile.y >= 0 && tile.x < size && tile.y < size) ||
           bg_refuse(realm, BG_OFF_MAP, "Tile %d,%d is off the %dx%d map.", tile.x, tile.y, size,
                     size);
}

bool bg_sites_open(BgRealm *realm) {
    MapRow row = {bg_constants(realm)->plot_side,
                  .edition = (int32_t)bg_max(bg_calendar(realm).number - 1, 0)};
    bg_put(realm, &bg_map_table, BG_REALM, 0, &row);
    BgMap map = bg_map(realm);
    int32_t bots = bg_settings(realm)->bots;
    return bots < bg_plot_count(&map) ||
           bg_refuse(realm, BG_MAP_FULL,
                     "A map of size %d holds %d cities, too few for %d neighbours and a player.",
                     map.size, bg_plot_count(&map), bots);
}

static bool move_in(BgRealm *realm, BgPlayerId player, const BgMap *map, BgPoint number) {
    BgPlot plot = bg_plot(map, number);
    if (!plot.has[BG_SITE] || bg_home_in(realm, &plot)) {
        return false;
    }
    bg_put(realm, &bg_homes_table, player, 0, &(BgHome){{plot.tiles[BG_SITE], plot.deposits}});
    return true;
}

// The camp and the ore beside such a site are whole again.
static bool resettle(BgRealm *realm, BgPlayerId player, const BgMap *map, BgTime free_by) {
    BG_EACH (Vacancy, vacancy, realm, &bg_vacancies_table, BG_REALM) {
        if (vacancy->free_at > free_by) {
            continue;
        }
        bg_delete(realm, vacancy);
        if (bg_check_tile(realm, vacancy->tile) &&
            move_in(realm, player, map, bg_plot_of(map, vacancy->tile))) {
            BgPlot plot = bg_plot(map, bg_plot_of(map, vacancy->tile));
            bg_camp_renew(realm, plot.tiles[BG_HOME_CAMP]);
            bg_node_renew(realm, plot.tiles[BG_ORE_NODE]);
            return true;
        }
    }
    return false;
}

bool bg_settle(BgRealm *realm, BgPlayerId player, BgKit kit) {
    (void)kit;
    BgMap map = bg_map(realm);
    if (resettle(realm, player, &map, bg_now(realm))) {
        return true;
    }
    MapRow *row = bg_edit(realm, bg_single(realm, &bg_map_table, BG_REALM));
    while (row->settled < bg_plot_count(&map)) {
        if (move_in(realm, player, &map, bg_plot_in_turn(row->settled++))) {
            return true;
        }
    }
    return resettle(realm, player, &map, BG_NEVER) ||
           bg_refuse(realm, BG_MAP_FULL, "The map is full: all its %d sites are settled.",
                     bg_plot_count(&map));
}

void bg_vacate(BgRealm *realm, BgPlayerId player) {
    BgPoint tile = bg_site(realm, player).tile;
    BgTime free_at = bg_min(bg_now(realm) + bg_treaties(realm)->newcomer_seconds(realm), BG_NEVER);
    bg_put(realm, &bg_vacancies_table, BG_REALM, bg_tile_key(tile), &(Vacancy){tile, free_at});
}

bool bg_sites_check(BgRealm *realm, BgPlayerId player) {
    BgMap map = bg_map(realm);
    BgPoint tile = bg_site(realm, player).tile;
    if (!bg_check_tile(realm, tile)) {
        return false;
    }
    BgPlot plot = bg_plot(&map, bg_plot_of(&map, tile));
    return bg_spot_at(&plot, tile) == BG_SITE ||
           bg_refuse(realm, BG_DAMAGED_SAVE, "This map has no site at %d,%d.", tile.x, tile.y);
}
