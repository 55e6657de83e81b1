#include "contracts/facts.h"
#include "modules/economy/module.h"
#include "support/bench.h"

#define UNIT BG_GRAINS_PER_UNIT

static BgRealm *realm;
static const BgEconomy *economy;
static BgPlayerId ilya;

static int set_up(void **state) {
    (void)state;
    bench_open(&bg_economy_module);
    realm = bench.realm;
    economy = bg_economy(realm);
    ilya = bench_city(BG_WITH_KIT);
    return 0;
}

static BgGoods stocks_of(BgPlayerId player) {
    BgGoods goods;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        goods.of[resource] = economy->get(realm, player, resource);
    }
    return goods;
}

static void set_wood(BgGrains grains) {
    BgStocks stocks = economy->stocks(realm, ilya);
    stocks.of[BG_WOOD] = grains;
    TRANSACT(economy->produce(realm, ilya, &stocks, &(BgTurnover){0}));
}

static BgReceipt add(BgGoods goods) {
    BgReceipt receipt;
    TRANSACT(receipt = economy->add(realm, ilya, goods));
    return receipt;
}

TEST(resources_keep_their_ids) {
    static const char *const names[] = {"wood", "food", "stone", "metal", "gold", "crystals"};
    for (int id = 0; id < BG_COUNT_OF(names); id++) {
        assert_equal(bg_names_find(&bg_resources, names[id]), id);
    }
}

TEST(a_city_starts_with_its_kit_or_with_nothing) {
    assert_goods(stocks_of(ilya), GOODS(900, 500, 600, 150, 150, 20));
    assert_goods(stocks_of(bench_city(BG_WITHOUT_KIT)), GOODS(0));
    bench.balance.resources[BG_WOOD].kit = 5000;
    assert_equal(economy->get(realm, bench_city(BG_WITH_KIT), BG_WOOD), 1000);
}

TEST(caps_grow_by_half_a_level_and_round_down_once) {
    static const int32_t caps[] = {1000,  1500,  2250,  3375,  5062, 7593,
                                   11390, 17085, 25628, 38443, 57665};
    for (int level = 0; level <= BG_MAX_LEVEL; level++) {
        fake_city(ilya)->levels[BG_WAREHOUSE] = level;
        fake_city(ilya)->levels[BG_GRANARY] = BG_MAX_LEVEL - level;
        for (int resource = 0; resource < BG_CRYSTALS; resource++) {
            int32_t expected = caps[resource == BG_FOOD ? BG_MAX_LEVEL - level : level];
            assert_equal(economy->cap(realm, ilya, resource), expected);
            assert_equal(economy->cap_at(realm, ilya, resource, level), caps[level]);
        }
        assert_equal(economy->cap(realm, ilya, BG_CRYSTALS), 500);
    }
    bench.balance.resources[BG_WOOD] =
        (BgResourceRule){.cap = 100000000, .cap_growth = 10 * BG_ONE};
    assert_equal(economy->cap_at(realm, ilya, BG_WOOD, 10), BG_MAX_STOCK);
}

TEST(yield_gains_a_tenth_for_each_level_above_the_first) {
    static const BgFixed yields[BG_JOBS] = {1000000, 1000000, 800000, 300000, 250000};
    for (int job = 0; job < BG_JOBS; job++) {
        assert_equal(economy->yield_at(realm, ilya, job, 0), yields[job]);
        assert_equal(economy->yield_at(realm, ilya, job, 1), yields[job]);
        assert_equal(economy->yield_at(realm, ilya, job, 10), yields[job] * 19 / 10);
    }
}

TEST(what_would_go_above_a_cap_is_lost_and_told) {
    BgGoods gift = GOODS([BG_WOOD] = 150, [BG_FOOD] = 1, [BG_CRYSTALS] = INT32_MAX);
    BgReceipt foreseen = economy->would_add(realm, ilya, gift);
    assert_equal(economy->get(realm, ilya, BG_WOOD), 900);
    BgReceipt receipt = add(gift);
    assert_goods(receipt.stored, GOODS([BG_WOOD] = 100, [BG_FOOD] = 1, [BG_CRYSTALS] = 480));
    assert_goods(receipt.lost, GOODS([BG_WOOD] = 50, [BG_CRYSTALS] = INT32_MAX - 480));
    assert_memory_equal(&foreseen, &receipt, sizeof receipt);
    assert_goods(stocks_of(ilya), GOODS(1000, 501, 600, 150, 150, 500));
    assert_equal(count_events(BG_STOCK_CHANGED), 1);
    assert_equal(last_event(BG_STOCK_CHANGED)->player.n, ilya.n);
}

TEST(a_stock_above_its_cap_is_kept_and_gains_nothing) {
    bench.balance.resources[BG_WOOD].cap = 700;
    assert_goods(add(GOODS([BG_WOOD] = 10)).lost, GOODS([BG_WOOD] = 10));
    assert_equal(economy->get(realm, ilya, BG_WOOD), 900);
    assert_done(economy->spend(realm, ilya, BG_WOOD, 250));
    assert_goods(add(GOODS([BG_WOOD] = 250)).stored, GOODS([BG_WOOD] = 50));
}

TEST(fractions_are_kept_but_cannot_be_spent) {
    set_wood(10 * UNIT - 1);
    assert_equal(economy->get(realm, ilya, BG_WOOD), 9);
    assert_refused(BG_NOT_ENOUGH, economy->spend(realm, ilya, BG_WOOD, 10));
    assert_done(economy->spend(realm, ilya, BG_WOOD, 9));
    assert_equal(economy->stocks(realm, ilya).of[BG_WOOD], UNIT - 1);
    assert_equal(add(GOODS([BG_WOOD] = 1000)).stored.of[BG_WOOD], 1000);
    assert_equal(economy->stocks(realm, ilya).of[BG_WOOD], 1000 * UNIT);
}

TEST(a_price_is_paid_whole_or_not_at_all) {
    BgGoods dear = GOODS([BG_WOOD] = 100, [BG_STONE] = 601, [BG_GOLD] = 200);
    assert_false(economy->can_afford(realm, ilya, dear));
    // Kept, so that it is Economy and not the rollback that leaves the wood alone.
    TRANSACT(economy->pay(realm, ilya, dear));
    assert_equal(bg_refusal(realm)->code, BG_NOT_ENOUGH);
    assert_string_equal(bg_refusal(realm)->detail, "Missing: 1 stone, 50 gold.");
    assert_goods(bg_facts(bg_refusal(realm))->missing, GOODS([BG_STONE] = 1, [BG_GOLD] = 50));
    assert_equal(watch.event_count, 0);
    BgGoods all = GOODS(900, 500, 600, 150, 150, 20);
    assert_true(economy->can_afford(realm, ilya, all));
    assert_done(economy->pay(realm, ilya, all));
    assert_goods(stocks_of(ilya), GOODS(0));
    assert_equal(count_events(BG_STOCK_CHANGED), 1);
}

TEST(setting_a_stock_stops_at_the_cap) {
    set_wood(UNIT / 2);
    TRANSACT(economy->set(realm, ilya, BG_WOOD, 3));
    assert_equal(economy->stocks(realm, ilya).of[BG_WOOD], 3 * UNIT);
    TRANSACT(economy->set(realm, ilya, BG_CRYSTALS, INT32_MAX));
    assert_equal(economy->get(realm, ilya, BG_CRYSTALS), 500);
}

TEST(the_ledger_accounts_for_every_grain) {
    add(GOODS([BG_FOOD] = 600));
    assert_done(economy->spend(realm, ilya, BG_FOOD, 40));
    BgStocks after = economy->stocks(realm, ilya);
    BgTurnover turnover = {.produced.of[BG_FOOD] = 9, .lost.of[BG_FOOD] = 2, .eaten = 4};
    after.of[BG_FOOD] += 3;
    TRANSACT(economy->produce(realm, ilya, &after, &turnover));
    BgLedger ledger = economy->ledger(realm, ilya);
    assert_equal(ledger.received[BG_FOOD], 1100);
    assert_equal(ledger.spent[BG_FOOD], 40);
    assert_equal(ledger.turnover.produced.of[BG_FOOD], 9);
    assert_equal(ledger.turnover.lost.of[BG_FOOD], 100 * UNIT + 2);
    assert_equal(ledger.turnover.eaten, 4);
    assert_equal(economy->stocks(realm, ilya).of[BG_FOOD], 960 * UNIT + 3);
}

TEST(a_negative_amount_is_a_fault) {
    assert_faults(economy->add(realm, ilya, GOODS([BG_GOLD] = -1)));
    assert_faults(economy->spend(realm, ilya, BG_GOLD, -1));
    assert_faults(economy->set(realm, ilya, BG_GOLD, -1));
}

TEST(a_write_to_a_city_that_is_behind_is_a_fault) {
    fake_city(ilya)->behind = true;
    assert_faults(economy->add(realm, ilya, GOODS(1)));
    assert_faults(economy->pay(realm, ilya, GOODS(1)));
}

TEST(a_hurry_takes_ten_minutes_off_for_a_crystal) {
    BgHurry hurry = economy->hurry_terms(realm, ilya, 1000);
    assert_that(hurry.seconds == 600 && hurry.finishes_from == 400);
    assert_goods(hurry.price, GOODS([BG_CRYSTALS] = 1));
    assert_goods(hurry.missing, GOODS(0));
    assert_done(economy->spend(realm, ilya, BG_CRYSTALS, 20));
    hurry = economy->hurry_terms(realm, ilya, 20);
    assert_equal(hurry.finishes_from, 0);
    assert_goods(hurry.missing, hurry.price);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(resources_keep_their_ids),
        ON_BENCH(a_city_starts_with_its_kit_or_with_nothing),
        ON_BENCH(caps_grow_by_half_a_level_and_round_down_once),
        ON_BENCH(yield_gains_a_tenth_for_each_level_above_the_first),
        ON_BENCH(what_would_go_above_a_cap_is_lost_and_told),
        ON_BENCH(a_stock_above_its_cap_is_kept_and_gains_nothing),
        ON_BENCH(fractions_are_kept_but_cannot_be_spent),
        ON_BENCH(a_price_is_paid_whole_or_not_at_all),
        ON_BENCH(setting_a_stock_stops_at_the_cap),
        ON_BENCH(the_ledger_accounts_for_every_grain),
        ON_BENCH(a_negative_amount_is_a_fault),
        ON_BENCH(a_write_to_a_city_that_is_behind_is_a_fault),
        ON_BENCH(a_hurry_takes_ten_minutes_off_for_a_crystal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
