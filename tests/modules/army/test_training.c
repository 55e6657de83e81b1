#include "contracts/facts.h"
#include "modules/army/barracks.h"

static BgOrderId train(BgTroop troop, int32_t count) {
    BgOrderId order = {0};
    assert_done(ARMY(train, ILYA, troop, count, &order));
    return order;
}

static BgOrder order_at(int position) {
    BgOrder orders[BG_MAX_QUEUE];
    assert_that(position < ARMY(orders.list, ILYA, orders));
    return orders[position];
}

#define assert_not_trained(code, troop, count) \
    assert_refused(code, ARMY(train, ILYA, troop, count, &(BgOrderId){0}))

TEST(each_type_has_its_price_time_and_barracks) {
    const struct {
        BgGoods price;
        BgTime seconds;
        int32_t barracks;
    } table[BG_TROOP_TYPES] = {
        {GOODS([BG_FOOD] = 15, [BG_METAL] = 5, [BG_GOLD] = 5), 15, 1},
        {GOODS([BG_WOOD] = 15, [BG_FOOD] = 15, [BG_GOLD] = 5), 20, 2},
        {GOODS([BG_FOOD] = 40, [BG_METAL] = 12, [BG_GOLD] = 12), 40, 4},
        {GOODS([BG_WOOD] = 80, [BG_FOOD] = 15, [BG_METAL] = 15), 90, 5},
    };
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        fake_city(ILYA)->levels[BG_BARRACKS] = 1;
        assert_goods(ARMY(training_cost, ILYA, troop, 1).price, table[troop].price);
        assert_equal(ARMY(training_cost, ILYA, troop, 3).seconds, 3 * table[troop].seconds);
        fake_city(ILYA)->levels[BG_BARRACKS] = table[troop].barracks - 1;
        assert_not_trained(BG_BARRACKS_TOO_LOW, troop, 1);
        assert_equal(bg_facts(bg_refusal(bench.realm))->barracks_level, table[troop].barracks);
        fake_city(ILYA)->levels[BG_BARRACKS]++;
        train(troop, 1);
    }
    bench_advance(BG_HOUR);
    assert_troops(forces().free, TROOPS(31, 1, 1, 1));
}

TEST(barracks_tell_what_they_train_and_how_much_faster) {
    static const int32_t cases[][3] = {{0, 0x0, 0},  {1, 0x1, 0},  {2, 0x3, 5},  {3, 0x3, 10},
                                       {4, 0x7, 15}, {5, 0xf, 20}, {10, 0xf, 45}};
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        BgDrill drill = ARMY(drill_at, cases[i][0]);
        assert_equal(drill.trains, cases[i][1]);
        assert_equal(drill.cut, cases[i][2] * BG_ONE / 100);
    }
}

TEST(each_barracks_level_takes_five_percent_off_rounded_up) {
    static const int32_t cases[][3] = {{0, 20, 300}, {2, 20, 285}, {2, 1, 15}, {10, 10, 83}};
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        fake_city(ILYA)->levels[BG_BARRACKS] = cases[i][0];
        assert_equal(ARMY(training_cost, ILYA, BG_INFANTRY, cases[i][1]).seconds, cases[i][2]);
    }
}

TEST(an_order_takes_people_and_pay_at_once_and_all_join_at_its_end) {
    BgOrderId order = train(BG_INFANTRY, 10);
    assert_string_equal(recorded_calls(),
                        "try_recruit(1, 10) pay(1, food 150, metal 50, gold 50) ");
    assert_equal(count_events(BG_ORDERS_CHANGED), 1);
    assert_that(ARMY(orders.has, ILYA, order));
    bench_advance(149);
    assert_equal(ARMY(recruits, ILYA), 10);
    assert_equal(bg_forces_total(forces()), 30);
    forget_calls();
    bench_advance(BG_HOUR);
    assert_string_equal(recorded_calls(), "catch_up(1) recruits_trained(1, 10) ");
    assert_equal(last_event(BG_TROOPS_CHANGED)->at, 150);
    assert_equal(last_event(BG_ORDERS_CHANGED)->at, 150);
    assert_troops(forces().free, TROOPS(40));
    assert_equal(ARMY(recruits, ILYA), 0);
    assert_that(!ARMY(orders.has, ILYA, order));
}

TEST(five_orders_run_one_after_another) {
    for (int i = 0; i < 5; i++) {
        BgOrderId id = train(BG_INFANTRY, 2);
        BgOrder order = order_at(i);
        assert_that(order.id.n == id.n && order.running == (i == 0));
        assert_that(order.troop == BG_INFANTRY && order.count == 2);
        assert_equal(order.terms.done_at, 30 * (i + 1));
    }
    assert_not_trained(BG_QUEUE_FULL, BG_INFANTRY, 1);
    bench_advance(89);
    assert_troops(forces().free, TROOPS(34));
    train(BG_INFANTRY, 1);
    assert_done(bench_check());
}

TEST(an_order_short_of_people_or_goods_is_refused) {
    assert_not_trained(BG_NOT_ENOUGH_PEOPLE, BG_INFANTRY, 141);
    assert_not_trained(BG_NOT_ENOUGH, BG_INFANTRY, 34);
    assert_goods(bg_facts(bg_refusal(bench.realm))->missing, GOODS([BG_FOOD] = 10));
    assert_equal(count_calls("pay"), 0);
    assert_equal(watch.event_count, 0);
}

TEST(a_price_too_great_to_count_is_refused) {
    bench.balance.troops[BG_INFANTRY].price = GOODS([BG_GOLD] = 1 << 26);
    assert_not_trained(BG_NOT_ENOUGH, BG_INFANTRY, 64);
}

TEST(cancelling_returns_what_was_paid_and_the_people_once) {
    BgOrderId first = train(BG_INFANTRY, 10);
    train(BG_INFANTRY, 2);
    bench_advance(100);
    bench.balance.troops[BG_INFANTRY].price = GOODS([BG_GOLD] = 99);
    fake_set_stock(ILYA, BG_FOOD, 900);
    BgReceipt refund;
    BgPlayerId other = bench_city(BG_WITH_KIT);
    assert_refused(BG_UNKNOWN_ORDER, ARMY(orders.cancel, other, first, &refund));
    assert_done(ARMY(orders.cancel, ILYA, first, &refund));
    assert_called("recruits_released(1, 10)");
    assert_equal(count_events(BG_ORDERS_CHANGED), 1);
    assert_goods(refund.stored, GOODS([BG_FOOD] = 100, [BG_METAL] = 50, [BG_GOLD] = 50));
    assert_goods(refund.lost, GOODS([BG_FOOD] = 50));
    assert_refused(BG_UNKNOWN_ORDER, ARMY(orders.cancel, ILYA, first, &refund));
    assert_equal(order_at(0).terms.done_at, 130);
    bench_advance(BG_HOUR);
    assert_troops(forces().free, TROOPS(32));
}

TEST(a_hurry_spends_a_crystal_for_ten_minutes) {
    bench.balance.troops[BG_INFANTRY].training_seconds = 100;
    BgOrderId first = train(BG_INFANTRY, 10);
    BgOrderId second = train(BG_INFANTRY, 1);
    BgTime done_at = 0;
    assert_refused(BG_ORDER_NOT_RUNNING, ARMY(orders.hurry, ILYA, second, &done_at));
    assert_done(ARMY(orders.hurry, ILYA, first, &done_at));
    assert_called("pay(1, crystals 1)");
    assert_equal(done_at, 400);
    assert_equal(order_at(1).terms.done_at, 500);
    assert_done(ARMY(orders.hurry, ILYA, first, &done_at));
    assert_troops(forces().free, TROOPS(40));
    fake_set_stock(ILYA, BG_CRYSTALS, 0);
    assert_refused(BG_NOT_ENOUGH, ARMY(orders.hurry, ILYA, second, &done_at));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARMY_TEST(each_type_has_its_price_time_and_barracks),
        ARMY_TEST(barracks_tell_what_they_train_and_how_much_faster),
        ARMY_TEST(each_barracks_level_takes_five_percent_off_rounded_up),
        ARMY_TEST(an_order_takes_people_and_pay_at_once_and_all_join_at_its_end),
        ARMY_TEST(five_orders_run_one_after_another),
        ARMY_TEST(an_order_short_of_people_or_goods_is_refused),
        ARMY_TEST(a_price_too_great_to_count_is_refused),
        ARMY_TEST(cancelling_returns_what_was_paid_and_the_people_once),
        ARMY_TEST(a_hurry_spends_a_crystal_for_ten_minutes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
