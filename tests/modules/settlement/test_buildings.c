#include "contracts/facts.h"
#include "modules/settlement/module.h"
#include "modules/settlement/site.h"

static int set_up(void **state) {
    (void)state;
    open_site();
    return 0;
}

// The check that can be asked without building must say the same as building.
static void assert_not_built(BgCode code, BgBuildingType type, int x, int y) {
    assert_refused(code, settlement->can_build_at(realm, ilya, type, AT(x, y)));
    assert_refused(code, settlement->build(realm, ilya, type, AT(x, y), &(BgBuildingId){0}));
}

TEST(a_new_city_has_a_town_hall_in_the_middle_a_farm_a_sawmill_and_a_quarry) {
    static const BgBuildingType types[] = {BG_TOWN_HALL, BG_FARM, BG_SAWMILL, BG_QUARRY};
    bg_begin(realm);
    BgList list = settlement->buildings(realm, ilya);
    const BgPlacedBuilding *placed = list.items;
    assert_equal(list.count, 4);
    for (int i = 0; i < 4; i++) {
        assert_equal(placed[i].id.n, i + 1);
        assert_equal(placed[i].building.type, types[i]);
        assert_equal(placed[i].building.level, 1);
    }
    assert_that(placed->building.corner.x == 10 && placed->building.corner.y == 10);
    bg_end(realm, false);
    assert_equal(settlement->town_hall_level(realm, ilya), 1);
    assert_equal(settlement->building_level(realm, ilya, BG_HOUSE), 0);
    assert_done(bench_check());
}

TEST(each_type_has_its_cells_price_and_limits) {
    // Width, height, wood, stone, and how many at Town Hall 1, 2, 4, 6 and 10.
    static const int table[BG_BUILDING_TYPES][9] = {
        [BG_HOUSE] = {2, 2, 100, 30, 1, 2, 3, 4, 6},
        [BG_FARM] = {3, 3, 100, 20, 1, 1, 2, 2, 3},
        [BG_SAWMILL] = {3, 2, 80, 40, 1, 1, 2, 2, 3},
        [BG_QUARRY] = {3, 3, 120, 20, 1, 1, 2, 2, 3},
        [BG_METAL_MINE] = {2, 2, 140, 90, 0, 1, 1, 2, 2},
        [BG_GOLD_MINE] = {2, 2, 140, 90, 0, 1, 1, 2, 2},
        [BG_WAREHOUSE] = {3, 2, 120, 60, 1, 1, 1, 1, 1},
        [BG_GRANARY] = {2, 2, 100, 40, 1, 1, 1, 1, 1},
        [BG_BARRACKS] = {3, 3, 150, 80, 1, 1, 1, 1, 1},
        [BG_WALL] = {2, 2, 80, 160, 0, 1, 1, 1, 1},
        [BG_SMITHY] = {3, 2, 120, 120, 0, 0, 1, 1, 1},
        [BG_MARKET_HALL] = {3, 3, 160, 80, 0, 0, 1, 1, 1},
    };
    static const int halls[] = {1, 2, 4, 6, 10};
    set_level(HALL, 4);
    fake_city(ilya)->site.deposits = 1 << BG_METAL | 1 << BG_GOLD;
    for (int type = BG_HOUSE; type < BG_BUILDING_TYPES; type++) {
        const int *row = table[type];
        int32_t wood = fake_stock(ilya, BG_WOOD);
        int32_t stone = fake_stock(ilya, BG_STONE);
        const BgBuilding *built =
            settlement->building(realm, ilya, build(type, type % 8 * 3, type / 8 * 3));
        assert_that(built->width == row[0] && built->height == row[1] && built->level == 1);
        assert_equal(wood - fake_stock(ilya, BG_WOOD), row[2]);
        assert_equal(stone - fake_stock(ilya, BG_STONE), row[3]);
        for (int i = 0; i < BG_COUNT_OF(halls); i++) {
            assert_equal(settlement->limit(realm, type, halls[i]), row[4 + i]);
        }
    }
}

TEST(housing_is_300_and_50_for_each_further_town_hall_level_and_each_house_level) {
    assert_equal(settlement->housing(realm, ilya), 300);
    BgBuildingId house = build(BG_HOUSE, 0, 0);
    assert_equal(settlement->housing(realm, ilya), 350);
    set_level(HALL, 6);
    set_level(house, 4);
    build(BG_HOUSE, 2, 0);
    assert_equal(settlement->housing(realm, ilya), 300 + 50 * 5 + 50 * (4 + 1));
    assert_equal(settlement->building_count(realm, ilya, BG_HOUSE), 2);
    assert_equal(settlement->building_level(realm, ilya, BG_HOUSE), 4);
}

TEST(places_add_up_over_buildings_and_population_hears_of_each_change) {
    static const int places[BG_JOBS] = {100, 100, 80, 0, 0};
    for (int job = 0; job < BG_JOBS; job++) {
        assert_equal(settlement->places(realm, ilya, job), places[job]);
    }
    set_level(HALL, 4);
    build(BG_METAL_MINE, 5, 0);
    assert_called("places_changed(1, metal_miner 50)");
    build(BG_FARM, 0, 0);
    set_level(FARM, 3);
    assert_called("places_changed(1, farmer 100) places_changed(1, farmer 50)");
    assert_equal(settlement->places(realm, ilya, BG_FARMER), 250);
    assert_done(settlement->demolish(realm, ilya, FARM));
    assert_called("places_changed(1, farmer -150)");
    assert_equal(settlement->places(realm, ilya, BG_FARMER), 100);
}

TEST(building_pays_places_at_once_and_tells) {
    bench_advance(9);
    BgBuildingId house = build(BG_HOUSE, 3, 4);
    assert_string_equal(recorded_calls(), "pay(1, wood 100, stone 30) ");
    const BgEvent *event = last_event(BG_BUILDING_PLACED);
    BgBuildingNews news = *BG_NEWS(BgBuildingNews, event);
    assert_that(event->at == 9 && event->player.n == ilya.n && news.building.n == house.n);
    assert_that(news.type == BG_HOUSE && news.level == 1 && news.corner.x == 3 &&
                news.corner.y == 4);
}

TEST(just_the_free_cells_of_the_grid_can_be_built_on) {
    static const int taken[][4] = {{10, 10, 4, 4}, {10, 16, 3, 3}, {15, 14, 3, 2}, {15, 9, 3, 3}};
    bool cells[24][24] = {0};
    for (int i = 0; i < 4; i++) {
        for (int cell = 0; cell < taken[i][2] * taken[i][3]; cell++) {
            cells[taken[i][0] + cell % taken[i][2]][taken[i][1] + cell / taken[i][2]] = true;
        }
    }
    for (int x = -1; x <= 24; x++) {
        for (int y = -1; y <= 24; y++) {
            BgCode code = x < 0 || y < 0 || x + 3 > 24 || y + 2 > 24 ? BG_OFF_GRID : BG_OK;
            for (int cell = 0; code == BG_OK && cell < 6; cell++) {
                code = cells[x + cell % 3][y + cell / 3] ? BG_CELLS_TAKEN : BG_OK;
            }
            check_outcome(HERE, settlement->can_build_at(realm, ilya, BG_WAREHOUSE, AT(x, y)),
                          bg_refusal(realm), code);
        }
    }
    assert_not_built(BG_OFF_GRID, BG_HOUSE, INT32_MAX, INT32_MAX);
}

TEST(building_checks_cells_town_hall_count_deposit_and_price_in_turn) {
    fake_set_stock(ilya, BG_WOOD, 139);
    assert_not_built(BG_CELLS_TAKEN, BG_GOLD_MINE, 9, 9);
    assert_not_built(BG_TOWN_HALL_TOO_LOW, BG_GOLD_MINE, 0, 0);
    assert_equal(bg_facts(bg_refusal(realm))->town_hall_level, 2);
    set_level(HALL, 2);
    assert_not_built(BG_TOO_MANY, BG_FARM, 0, 0);
    assert_that(bg_facts(bg_refusal(realm))->limit == 1 &&
                bg_facts(bg_refusal(realm))->town_hall_level == 4);
    assert_not_built(BG_TOO_MANY, BG_TOWN_HALL, 0, 0);
    assert_equal(bg_facts(bg_refusal(realm))->town_hall_level, 0);
    assert_not_built(BG_NO_DEPOSIT, BG_GOLD_MINE, 0, 0);
    assert_equal(bg_facts(bg_refusal(realm))->deposit, BG_GOLD);
    assert_not_built(BG_NOT_ENOUGH, BG_METAL_MINE, 0, 0);
    assert_refused(BG_NOT_ENOUGH, settlement->can_build(realm, ilya, BG_METAL_MINE));
    assert_done(settlement->can_build(realm, ilya, BG_HOUSE));
    assert_string_equal(recorded_calls(), "");
}

TEST(moving_is_free_and_may_overlap_the_old_place) {
    assert_done(settlement->move(realm, ilya, HALL, AT(9, 9)));
    assert_equal(BG_NEWS(BgBuildingNews, last_event(BG_BUILDING_MOVED))->corner.x, 9);
    assert_equal(settlement->building(realm, ilya, HALL)->corner.y, 9);
    assert_refused(BG_CELLS_TAKEN, settlement->move(realm, ilya, FARM, AT(12, 12)));
    assert_refused(BG_OFF_GRID, settlement->move(realm, ilya, FARM, AT(22, 0)));
    assert_refused(BG_UNKNOWN_BUILDING, settlement->move(realm, ilya, (BgBuildingId){9}, AT(0, 0)));
    assert_string_equal(recorded_calls(), "");
}

TEST(demolishing_refunds_nothing_and_spares_the_last_and_the_ordered) {
    set_level(HALL, 2);
    BgBuildingId first = build(BG_HOUSE, 0, 0);
    assert_refused(BG_LAST_BUILDING, settlement->demolish(realm, ilya, first));
    assert_refused(BG_LAST_BUILDING, settlement->demolish(realm, ilya, HALL));
    BgBuildingId second = build(BG_HOUSE, 2, 0);
    assert_done(settlement->upgrade(realm, ilya, first, &(BgOrderId){0}));
    assert_refused(BG_HAS_ORDER, settlement->can_demolish(realm, ilya, first));
    assert_refused(BG_HAS_ORDER, settlement->demolish(realm, ilya, first));
    assert_done(settlement->demolish(realm, ilya, second));
    assert_equal(BG_NEWS(BgBuildingNews, last_event(BG_BUILDING_DEMOLISHED))->building.n, second.n);
    assert_refused(BG_UNKNOWN_BUILDING, settlement->demolish(realm, ilya, second));
    assert_equal(count_calls("add("), 0);
    assert_equal(build(BG_HOUSE, 2, 0).n, second.n + 1);
}

TEST(a_place_is_found_near_the_middle_until_there_is_none) {
    BgPoint corner = {0};
    assert_done(settlement->find_place(realm, ilya, BG_HOUSE, &corner));
    assert_that(corner.x == 11 && corner.y == 7);
    bench.balance.constants.grid_size = 16;
    bench.balance.buildings[BG_WALL].width = bench.balance.buildings[BG_WALL].height = 8;
    assert_done(settlement->grant(realm, ilya, BG_WALL, 1));
    bench.balance.buildings[BG_HOUSE] = bench.balance.buildings[BG_WALL];
    bench.balance.constants.grid_size = 9;
    assert_refused(BG_CELLS_TAKEN, settlement->find_place(realm, ilya, BG_HOUSE, &corner));
}

TEST(a_grant_is_free_and_never_lowers) {
    assert_done(settlement->grant(realm, ilya, BG_WALL, 5));
    assert_done(settlement->grant(realm, ilya, BG_WALL, 2));
    assert_equal(settlement->building_level(realm, ilya, BG_WALL), 5);
    assert_equal(settlement->building_count(realm, ilya, BG_WALL), 1);
    assert_equal(count_calls("pay("), 0);
    assert_done(bench_check());
}

TEST(a_city_that_is_behind_cannot_be_built_in) {
    set_level(HALL, 4);
    build(BG_FARM, 3, 0);
    fake_city(ilya)->behind = true;
    assert_faults(settlement->demolish(realm, ilya, FARM));
    assert_faults(settlement->build(realm, ilya, BG_HOUSE, AT(0, 0), &(BgBuildingId){0}));
    assert_faults(settlement->set_level(realm, ilya, FARM, 2));
}

TEST(it_tells_when_a_save_is_about_to_replace_it) {
    TRANSACT(bg_settlement_module.section->restoring(realm));
    assert_equal(last_event(BG_SETTLEMENT_RESTORING)->player.n, 0);
}

TEST(the_last_house_needs_town_hall_ten) {
    set_level(HALL, 9);
    for (int house = 0; house < 5; house++) {
        build(BG_HOUSE, 2 * house, 0);
    }
    assert_not_built(BG_TOO_MANY, BG_HOUSE, 0, 2);
    assert_equal(bg_facts(bg_refusal(realm))->town_hall_level, 10);
}

static bool check_with_farm_at(int x, int y) {
    BgBuilding farm = *settlement->building(realm, ilya, FARM);
    farm.corner = AT(x, y);
    bg_put(realm, bg_settlement_module.section->tables[0], ilya, FARM.n, &farm);
    return bench_check();
}

// A city may have been built under a balance with a larger grid.
TEST(a_loaded_building_may_stand_anywhere_on_the_largest_grid) {
    assert_done(check_with_farm_at(BG_MAX_GRID - 3, BG_MAX_GRID - 3));
    assert_refused(BG_DAMAGED_SAVE, check_with_farm_at(BG_MAX_GRID - 2, 0));
    assert_refused(BG_DAMAGED_SAVE, check_with_farm_at(0, BG_MAX_GRID - 2));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(a_new_city_has_a_town_hall_in_the_middle_a_farm_a_sawmill_and_a_quarry),
        ON_BENCH(each_type_has_its_cells_price_and_limits),
        ON_BENCH(housing_is_300_and_50_for_each_further_town_hall_level_and_each_house_level),
        ON_BENCH(places_add_up_over_buildings_and_population_hears_of_each_change),
        ON_BENCH(building_pays_places_at_once_and_tells),
        ON_BENCH(just_the_free_cells_of_the_grid_can_be_built_on),
        ON_BENCH(building_checks_cells_town_hall_count_deposit_and_price_in_turn),
        ON_BENCH(moving_is_free_and_may_overlap_the_old_place),
        ON_BENCH(demolishing_refunds_nothing_and_spares_the_last_and_the_ordered),
        ON_BENCH(a_place_is_found_near_the_middle_until_there_is_none),
        ON_BENCH(a_grant_is_free_and_never_lowers),
        ON_BENCH(a_city_that_is_behind_cannot_be_built_in),
        ON_BENCH(it_tells_when_a_save_is_about_to_replace_it),
        ON_BENCH(the_last_house_needs_town_hall_ten),
        ON_BENCH(a_loaded_building_may_stand_anywhere_on_the_largest_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
