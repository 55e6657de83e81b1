// What the map promises, over many seeds and sizes.
#include <stdlib.h>

#include "core/players.h"
#include "core/random.h"
#include "modules/world/expedition.h"
#include "modules/world/module.h"
#include "modules/world/terrain.h"

static BgTerrain terrain_at(BgPoint tile) {
    BgMap map = bg_map(bench.realm);
    return bg_terrain_at(&map, tile);
}

static void open_map(int64_t seed, int32_t size, int32_t plot_side) {
    bench_open_with(NULL, (BgSettings){.seed = seed, .size = size, .speed = 1});
    bench.balance.constants.plot_side = plot_side;
    bench_install(&bg_world_module);
}

static int32_t first_level(BgRealm *realm, BgPlayerId player) {
    (void)realm;
    (void)player;
    return 1;
}

// Returns BG_REALM if the map refuses.
static BgPlayerId settle(void) {
    fakes.settlement.town_hall_level = first_level;
    BgPlayerId player = {0};
    bg_begin(bench.realm);
    bool settled = bg_add_player(bench.realm, "Ilya", false, &player) &&
                   bg_world_module.section->start(bench.realm, player, BG_WITH_KIT);
    return bg_end(bench.realm, settled) ? player : BG_REALM;
}

static int32_t distance_squared(BgPoint a, BgPoint b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static void assert_good_site(BgPlayerId player) {
    BgSite site = WORLD(site, player);
    const int32_t ores = 1 << BG_METAL | 1 << BG_GOLD;
    assert_that(site.deposits != 0 && (site.deposits & ~ores) == 0);
    int32_t within_reach = site.deposits;
    int own_camps = 0;
    bg_begin(bench.realm);
    BgList around = WORLD(landmarks, site.tile, 10);
    for (int32_t i = 0; i < around.count; i++) {
        const BgLandmark *landmark = (const BgLandmark *)around.items + i;
        BgTarget target = landmark->target;
        int32_t away = distance_squared(site.tile, landmark->tile);
        assert_that(bg_check_tile(bench.realm, landmark->tile));
        assert_equal(away == 0, target.player.n == player.n);
        assert_that(target.kind != BG_CITY || away == 0 || away >= 3 * 3);
        if (target.kind == BG_NODE && away <= 10 * 10) {
            within_reach |= 1 << target.resource;
        }
        if (landmark->claimed.n == player.n) {
            assert_that(target.kind == BG_CAMP && target.level == 1 && away <= 3 * 3);
            own_camps++;
        }
    }
    bg_end(bench.realm, false);
    assert_equal(within_reach & ores, ores);
    assert_equal(own_camps, 1);
}

TEST(every_city_has_its_ores_its_camp_and_room) {
    for (int seed = 0; seed < 40; seed++) {
        int32_t size = 32 + seed * 7 % 45;
        open_map(seed, size, BG_MIN_PLOT + seed % 4);
        int32_t cities = 0;
        while (settle().n != 0) {
            cities++;
        }
        assert_that(cities >= 9);
        BG_EACH_PLAYER (player, bench.realm) {
            assert_good_site(player);
        }
        assert_done(bench_check());
    }
}

TEST(cities_settle_outward_from_the_middle) {
    static const int32_t sizes[] = {33, 256, BG_MAX_MAP_SIZE};
    for (int i = 0; i < BG_COUNT_OF(sizes); i++) {
        open_map(INT64_MAX - i, sizes[i], 6);
        BgPoint middle = {sizes[i] / 2, sizes[i] / 2};
        assert_tile(WORLD(site, settle()).tile, middle);
        // Ring by ring, of 8, 16, 24… plots.
        for (int32_t ring = 1; ring <= (i == 0 ? 2 : 8); ring++) {
            for (int32_t city = 0; city < 8 * ring; city++) {
                BgPoint tile = WORLD(site, settle()).tile;
                assert_in_range(bg_max(abs(tile.x - middle.x), abs(tile.y - middle.y)),
                                6 * ring - 2, 6 * ring + 2);
            }
        }
    }
}

TEST(a_full_map_says_so) {
    open_map(1, 32, 6);
    for (int city = 1; city <= 25; city++) {
        assert_equal(settle().n, city);
    }
    assert_equal(settle().n, 0);
    assert_equal(bg_refusal(bench.realm)->code, BG_MAP_FULL);
    assert_contains(bg_refusal(bench.realm)->detail, "all its 25 sites");
}

TEST(a_map_too_small_for_its_neighbours_is_refused) {
    bench_open_with(NULL, (BgSettings){.size = 32, .speed = 1, .bots = 25});
    bg_unregister(bench.realm, BG_WORLD);
    assert_that(bg_install(bench.realm, &bg_world_module));
    assert_refused(BG_MAP_FULL, bg_world_module.section->open(bench.realm));
}

typedef struct {
    int32_t camps[BG_MAX_LEVEL];
    int32_t mixed_camps;
    int32_t nodes[BG_RESOURCES];
    uint64_t layout;
} Census;

static void count(Census *census, const BgLandmark *landmark) {
    static const int32_t bandits[] = {10, 16, 25, 40, 65, 104, 167, 268, 429, 687};
    BgTarget target = landmark->target;
    const int32_t *troops = landmark->troops.of;
    assert_equal(terrain_at(landmark->tile), BG_MEADOW);
    if (target.kind == BG_CAMP) {
        assert_in_range(target.level, 1, 10);
        assert_equal(bg_troops_total(landmark->troops), bandits[target.level - 1]);
        assert_that(landmark->wall == BG_NONE && troops[BG_SIEGE] == 0);
        census->camps[target.level - 1]++;
        census->mixed_camps += (troops[0] > 0) + (troops[1] > 0) + (troops[2] > 0) > 1;
    } else if (target.kind == BG_NODE) {
        assert_in_range(landmark->amount, 500, 5000);
        census->nodes[target.resource]++;
    }
    const int32_t facts[] = {landmark->tile.x, landmark->tile.y, target.level, target.resource,
                             landmark->amount, troops[0],        troops[1]};
    for (int i = 0; i < BG_COUNT_OF(facts); i++) {
        census->layout = bg_mix(census->layout + (uint64_t)facts[i]);
    }
}

// Sixteen squares of 65 tiles cover the default map.
static void take_census(Census *census) {
    for (int square = 0; square < 16; square++) {
        bg_begin(bench.realm);
        BgPoint centre = {32 + square % 4 * 65, 32 + square / 4 * 65};
        BgList around = WORLD(landmarks, centre, BG_MAX_RADIUS);
        for (int32_t i = 0; i < around.count; i++) {
            count(census, (const BgLandmark *)around.items + i);
        }
        bg_end(bench.realm, false);
    }
}

TEST(low_camps_are_commonest_and_nodes_hold_all_but_crystals) {
    Census census = {0};
    for (int seed = 0; seed < 5; seed++) {
        open_map(seed, 256, 6);
        take_census(&census);
    }
    int32_t camps = census.camps[0];
    for (int level = 1; level < BG_MAX_LEVEL; level++) {
        assert_in_range(census.camps[level], 1, census.camps[bg_max(level - 2, 0)]);
        camps += census.camps[level];
    }
    assert_that(census.mixed_camps > camps * 9 / 10);
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        assert_equal(census.nodes[resource] > 0, resource != BG_CRYSTALS);
    }
}

// A save holds only what has changed on the map, so a seed's layout may never change.
TEST(the_layout_of_a_seed_is_pinned) {
    assert_equal(bg_settings(bench.realm)->size, 256);
    assert_tile(WORLD(site, ILYA).tile, HOME);
    assert_equal(WORLD(site, ILYA).deposits, 1 << BG_GOLD);
    assert_tile(WORLD(site, NEIGHBOUR).tile, NEIGHBOURS_CITY);
    assert_troops(landmark_at(HOME_CAMP).troops, TROOPS(4, 3, 3));
    Census census = {0};
    take_census(&census);
    assert_int_equal(census.layout, 0xfe24f44723606912);
    open_map(2, 256, 6);
    Census other = {0};
    take_census(&other);
    assert_memory_not_equal(census.camps, other.camps, sizeof census.camps);
}

TEST(the_land_is_varied_and_pinned) {
    int32_t tiles[128] = {0};
    uint64_t land = 0;
    for (int32_t i = 0; i < 128 * 128; i++) {
        BgTerrain terrain = terrain_at((BgPoint){i % 128, i / 128});
        tiles[terrain]++;
        land = bg_mix(land + terrain);
    }
    assert_that(tiles[BG_MEADOW] > 128 * 128 / 3);
    assert_that(tiles[BG_FOREST] > 500 && tiles[BG_HILLS] > 500 && tiles[BG_WATER] > 500);
    assert_int_equal(land, 0x594252c9c1b2e866);
}

TEST(a_map_keeps_the_plots_that_it_was_made_with) {
    bench.balance.constants.plot_side = 8;
    assert_done(bench_check());
    assert_equal(landmark_at(METAL_NODE).amount, 3574);
}

TEST(tiles_past_the_edge_are_refused) {
    static const BgPoint off[] = {{-1, 0}, {0, -1}, {256, 0}, {0, 256}};
    for (int i = 0; i < BG_COUNT_OF(off); i++) {
        assert_refused(BG_OFF_MAP, bg_check_tile(bench.realm, off[i]));
    }
    assert_done(bg_check_tile(bench.realm, (BgPoint){0, 255}));
}

static BgPoint nearest(BgPlayerId player, BgTarget like) {
    BgLandmark found = {0};
    assert_done(bg_landmark_nearest(bench.realm, player, like, &found));
    return found.tile;
}

TEST(the_nearest_is_one_that_is_open_to_the_player) {
    const BgTarget camp = {BG_CAMP, .resource = BG_NONE};
    const BgTarget node = {BG_NODE, .resource = BG_NONE};
    assert_tile(nearest(ILYA, camp), HOME_CAMP);
    assert_tile(nearest(ILYA, (BgTarget){BG_CAMP, 3, BG_NONE}), WILD_CAMP);
    assert_tile(nearest(ILYA, node), METAL_NODE);
    assert_tile(nearest(ILYA, (BgTarget){BG_NODE, 0, BG_FOOD}), (BgPoint){125, 124});
    dispatch(ILYA, BG_ATTACK, HOME_CAMP, TROOPS(1));
    dispatch(ILYA, BG_GATHER, METAL_NODE, TROOPS(1));
    bench_advance(60);
    assert_tile(nearest(ILYA, camp), (BgPoint){125, 130});
    assert_tile(nearest(ILYA, node), (BgPoint){124, 130});
    assert_refused(BG_NO_TARGET,
                   bg_landmark_nearest(bench.realm, ILYA, (BgTarget){BG_NODE, 0, BG_CRYSTALS},
                                       &(BgLandmark){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(every_city_has_its_ores_its_camp_and_room),
        WORLD_TEST(cities_settle_outward_from_the_middle),
        WORLD_TEST(a_full_map_says_so),
        WORLD_TEST(a_map_too_small_for_its_neighbours_is_refused),
        WORLD_TEST(low_camps_are_commonest_and_nodes_hold_all_but_crystals),
        WORLD_TEST(the_layout_of_a_seed_is_pinned),
        WORLD_TEST(the_land_is_varied_and_pinned),
        WORLD_TEST(a_map_keeps_the_plots_that_it_was_made_with),
        WORLD_TEST(tiles_past_the_edge_are_refused),
        WORLD_TEST(the_nearest_is_one_that_is_open_to_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
