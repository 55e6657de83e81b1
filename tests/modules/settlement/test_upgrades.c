#include "contracts/facts.h"
#include "modules/settlement/site.h"

static BgOrder orders[BG_MAX_QUEUE];

static int set_up(void **state) {
    (void)state;
    open_site();
    return 0;
}

static BgOrderId upgrade(BgBuildingId building) {
    BgOrderId order = {0};
    assert_done(settlement->upgrade(realm, ilya, building, &order));
    return order;
}

static void assert_not_upgraded(BgCode code, BgBuildingId building) {
    assert_refused(code, settlement->can_upgrade(realm, ilya, building));
    assert_refused(code, settlement->upgrade(realm, ilya, building, &(BgOrderId){0}));
}

static int list_orders(void) {
    assert_done(bench_check());
    return settlement->orders.list(realm, ilya, orders);
}

static int level_of(BgBuildingId building) {
    return settlement->building(realm, ilya, building)->level;
}

// The Town Hall runs to 1,200 s; the farm and the sawmill then take 20 s each.
static void fill_queue(void) {
    set_level(HALL, 4);
    upgrade(HALL);
    upgrade(FARM);
    upgrade(SAWMILL);
    forget_calls();
    forget_events();
    assert_equal(list_orders(), 3);
}

TEST(prices_and_times_follow_the_level) {
    assert_goods(settlement->blueprint(realm, ilya, BG_TOWN_HALL, 2).price, GOODS(300, 0, 200));
    assert_goods(settlement->blueprint(realm, ilya, BG_TOWN_HALL, 3).price, GOODS(510, 0, 340));
    assert_goods(settlement->blueprint(realm, ilya, BG_TOWN_HALL, 10).price,
                 GOODS(20927, 0, 13951));
    assert_goods(settlement->blueprint(realm, ilya, BG_HOUSE, 4).price, GOODS(337, 0, 101));
    assert_equal(settlement->blueprint(realm, ilya, BG_HOUSE, 2).seconds, 20);
    for (int level = 3; level <= BG_MAX_LEVEL; level++) {
        assert_equal(settlement->blueprint(realm, ilya, BG_FARM, level).seconds,
                     300 << (level - 3));
    }
    BgBlueprint mine = settlement->blueprint(realm, ilya, BG_GOLD_MINE, 3);
    assert_that(mine.job == BG_GOLD_MINER && mine.places == 100 && mine.housing == 0);
}

TEST(an_upgrade_is_paid_when_ordered_and_ends_at_its_time_in_a_city_caught_up) {
    BgOrderId order = upgrade(HALL);
    assert_string_equal(recorded_calls(), "pay(1, wood 300, stone 200) ");
    assert_equal(count_events(BG_ORDERS_CHANGED), 1);
    assert_true(settlement->orders.has(realm, ilya, order));
    bench_advance(19);
    assert_equal(level_of(HALL), 1);
    fake_city(ilya)->behind = true;
    bench_advance(100);
    assert_equal(settlement->town_hall_level(realm, ilya), 2);
    assert_false(settlement->orders.has(realm, ilya, order));
    assert_equal(last_event(BG_TOWN_HALL_LEVEL_CHANGED)->at, 20);
    assert_equal(BG_NEWS(BgBuildingNews, last_event(BG_TOWN_HALL_LEVEL_CHANGED))->level, 2);
    assert_equal(count_events(BG_BUILDING_LEVEL_CHANGED), 1);
    assert_equal(count_events(BG_ORDERS_CHANGED), 2);
}

TEST(no_building_is_ordered_above_the_town_hall_or_level_ten) {
    upgrade(HALL);
    assert_not_upgraded(BG_TOWN_HALL_TOO_LOW, FARM);
    assert_equal(bg_facts(bg_refusal(realm))->town_hall_level, 2);
    assert_not_upgraded(BG_HAS_ORDER, HALL);
    set_level(HALL, 10);
    assert_not_upgraded(BG_AT_MAX_LEVEL, HALL);
    assert_not_upgraded(BG_UNKNOWN_BUILDING, (BgBuildingId){5});
    fake_set_stock(ilya, BG_STONE, 29);
    assert_not_upgraded(BG_NOT_ENOUGH, FARM);
}

TEST(one_runs_while_two_wait) {
    fill_queue();
    assert_not_upgraded(BG_QUEUE_FULL, QUARRY);
    assert_equal(bg_facts(bg_refusal(realm))->limit, 3);
    assert_that(orders[0].running && !orders[1].running && !orders[2].running);
    assert_that(orders[1].building.n == 2 && orders[1].level == 2);
    assert_that(orders[2].terms.starts_at == 1220 && orders[2].terms.done_at == 1240);
    bench_advance(1239);
    assert_that(level_of(HALL) == 5 && level_of(FARM) == 2 && level_of(SAWMILL) == 1);
    bench_advance(1);
    assert_equal(list_orders(), 0);
    assert_equal(count_events(BG_BUILDING_LEVEL_CHANGED), 3);
    assert_equal(count_events(BG_TOWN_HALL_LEVEL_CHANGED), 1);
    assert_called("places_changed(1, woodcutter 25)");
}

TEST(cancelling_refunds_what_was_paid_and_the_rest_move_up) {
    fill_queue();
    bench.balance.buildings[BG_FARM].price = GOODS(9999);
    bench_advance(100);
    BgReceipt refund = {0};
    assert_done(settlement->orders.cancel(realm, ilya, orders[1].id, &refund));
    assert_goods(refund.stored, GOODS(150, 0, 30));
    assert_equal(count_events(BG_ORDERS_CHANGED), 1);
    assert_refused(BG_UNKNOWN_ORDER, settlement->orders.cancel(realm, ilya, orders[1].id, &refund));
    assert_that(list_orders() == 2 && orders[1].terms.done_at == 1220);
    assert_done(settlement->orders.cancel(realm, ilya, orders[0].id, &refund));
    assert_that(list_orders() == 1 && orders[0].running && orders[0].terms.done_at == 120);
    bench_advance(BG_DAY);
    assert_that(level_of(HALL) == 4 && level_of(FARM) == 1 && level_of(SAWMILL) == 2);
}

TEST(a_hurry_spends_a_crystal_for_good_to_take_ten_minutes_off_the_running_order) {
    fill_queue();
    BgTime done_at = 0;
    assert_refused(BG_ORDER_NOT_RUNNING,
                   settlement->orders.hurry(realm, ilya, orders[1].id, &done_at));
    assert_done(settlement->orders.hurry(realm, ilya, orders[0].id, &done_at));
    assert_that(done_at == 600 && list_orders() == 3 && orders[2].terms.done_at == 640);
    assert_string_equal(recorded_calls(), "pay(1, crystals 1) ");
    assert_equal(count_events(BG_ORDERS_CHANGED), 1);
    BgReceipt refund = {0};
    assert_done(settlement->orders.cancel(realm, ilya, orders[0].id, &refund));
    assert_equal(refund.stored.of[BG_CRYSTALS], 0);
}

TEST(a_hurry_that_leaves_no_time_ends_the_order_at_once) {
    fill_queue();
    bench_advance(700);
    BgTime done_at = 0;
    assert_done(settlement->orders.hurry(realm, ilya, orders[0].id, &done_at));
    assert_that(done_at == 700 && level_of(HALL) == 5);
    assert_that(list_orders() == 2 && orders[0].terms.done_at == 720);
}

TEST(setting_a_level_cancels_the_buildings_order) {
    fill_queue();
    set_level(FARM, 7);
    assert_called("add(1, wood 150, stone 30)");
    assert_equal(list_orders(), 2);
    assert_faults(settlement->set_level(realm, ilya, FARM, 11));
}

TEST(the_longest_queue_that_a_balance_allows_can_be_listed_and_loaded) {
    bench.balance.constants.upgrade_queue = BG_MAX_QUEUE;
    bench.balance.buildings[BG_HOUSE].count = BG_MAX_QUEUE;
    set_level(HALL, 2);
    for (int house = 0; house < BG_MAX_QUEUE; house++) {
        upgrade(build(BG_HOUSE, house % 10 * 2, house / 10 * 2));
    }
    assert_equal(list_orders(), BG_MAX_QUEUE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(prices_and_times_follow_the_level),
        ON_BENCH(an_upgrade_is_paid_when_ordered_and_ends_at_its_time_in_a_city_caught_up),
        ON_BENCH(no_building_is_ordered_above_the_town_hall_or_level_ten),
        ON_BENCH(one_runs_while_two_wait),
        ON_BENCH(cancelling_refunds_what_was_paid_and_the_rest_move_up),
        ON_BENCH(a_hurry_spends_a_crystal_for_good_to_take_ten_minutes_off_the_running_order),
        ON_BENCH(a_hurry_that_leaves_no_time_ends_the_order_at_once),
        ON_BENCH(setting_a_level_cancels_the_buildings_order),
        ON_BENCH(the_longest_queue_that_a_balance_allows_can_be_listed_and_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
