// What docs/balance.md claims of the balance that ships.
#include "contracts/settlement.h"
#include "contracts/smithy.h"
#include "contracts/veche.h"
#include "contracts/world.h"
#include "game/living/life.h"
#include "support/balances.h"

#define CITIES 6
#define VISITS 4

static BgTime reached_at[CITIES + 1][BG_MAX_LEVEL + 1];
static int victories;

static void note(const BgEvent *event) {
    if (event->kind == BG_TOWN_HALL_LEVEL_CHANGED) {
        reached_at[event->player.n][BG_NEWS(BgBuildingNews, event)->level] = event->at;
    }
    victories += event->kind == BG_BATTLE_FOUGHT &&
                 BG_NEWS(BgFightNews, event)->battle.winner == BG_ATTACKER;
}

// Cities 1 to 3 are a raider, a guardian and a builder.
static void assert_towns_differ(void) {
    for (int n = 1; n <= BG_CARELESS; n++) {
        BgPlayerId other = PLAYER(n % BG_CARELESS + 1);
        int32_t charters = bg_veche(game.realm)->charters(game.realm, PLAYER(n));
        assert_equal(__builtin_popcount((unsigned)charters), 4);
        assert_that(charters != bg_veche(game.realm)->charters(game.realm, other));
        int64_t levels_ahead = 0;
        for (int craft = 0; craft < BG_CRAFTS; craft++) {
            const BgSmithy *smithy = bg_smithy(game.realm);
            levels_ahead += bg_max(smithy->level(game.realm, PLAYER(n), craft) -
                                       smithy->level(game.realm, other, craft),
                                   0);
        }
        assert_in_range(levels_ahead, 5, 50);
    }
}

// The median city holds under a third of its cap of each.
static void assert_metal_and_gold_are_spent(void) {
    for (int resource = BG_METAL; resource <= BG_GOLD; resource++) {
        const char *name = bg_resources.names[resource];
        int lean = 0;
        for (BgPlayerId player = ILYA; player.n <= CITIES; player.n++) {
            view(player, "city", "{}");
            lean +=
                3 * number_at("resources.%s.amount", name) < number_at("resources.%s.cap", name);
        }
        assert_in_range(lean, CITIES / 2 + 1, CITIES);
    }
}

TEST(four_visits_a_day_bring_town_hall_5_in_3_to_6_days_and_10_in_18_to_30) {
    life_open(1, 0, shipped_balance());
    for (BgPlayerId player = ILYA; player.n <= CITIES; player.n++) {
        lend_mind(player.n == 1 ? ILYA : game_found("Alyosha"), player.n % BG_CARELESS, VISITS);
    }
    live(30 * 24, note);
    int single_deposits = 0;
    for (BgPlayerId player = ILYA; player.n <= CITIES; player.n++) {
        assert_in_range(reached_at[player.n][5], 3 * BG_DAY, 6 * BG_DAY);
        assert_in_range(reached_at[player.n][10], 18 * BG_DAY, 30 * BG_DAY);
        int32_t deposits = bg_world(game.realm)->site(game.realm, player).deposits;
        single_deposits |= deposits & (deposits - 1) ? 0 : deposits;
        view(player, "city", "{}");
        assert_that(10 * number_at("population.workers") > 9 * number_at("population.civilians"));
    }
    assert_equal(single_deposits, 1 << BG_METAL | 1 << BG_GOLD);
    assert_towns_differ();
    assert_metal_and_gold_are_spent();
}

// The soldier has no road to walk and never fills its sack; the worker has a building of level 1.
TEST(a_gathering_soldier_earns_less_in_a_day_than_a_worker) {
    BgBalance balance = shipped_balance();
    int64_t hours = bg_min(VISITS * balance.constants.gather_hours, 24);
    for (const BgJobRule *job = balance.jobs; job < balance.jobs + BG_JOBS; job++) {
        assert_in_range(balance.resources[job->makes].gather_per_hour * hours, 1,
                        job->yield * 24 - 1);
    }
}

// Of the attacker's power to the defender's, in thousandths.
static int64_t odds(BgTroop troop, int64_t count, BgTroop enemy) {
    view(ILYA, "battle", "{'%s':%d,'enemy_%s':1000}", bg_troop_types.names[troop], (int)count,
         bg_troop_types.names[enemy]);
    return 1000 * fixed_at("attacker.power") / fixed_at("defender.power");
}

// The hours of work that pay for one soldier, in thousandths.
static int64_t labour(BgTroop troop) {
    int64_t hours = 0;
    for (const BgJobRule *job = game.balance.jobs; job < game.balance.jobs + BG_JOBS; job++) {
        hours += game.balance.troops[troop].price.of[job->makes] * 1000 * BG_ONE / job->yield;
    }
    return hours;
}

// Returns a bit for each type that is the best buy against some enemy.
static int best_buys(const int64_t *prices) {
    int buys = 0;
    for (int enemy = 0; enemy < BG_SIEGE; enemy++) {
        int best = 0;
        int64_t best_odds = 0;
        for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
            int64_t these = odds(troop, 1000 * prices[BG_INFANTRY] / prices[troop], enemy);
            best = these > best_odds ? troop : best;
            best_odds = bg_max(best_odds, these);
        }
        buys |= 1 << best;
    }
    return buys;
}

TEST(no_troop_type_is_the_best_buy_against_every_enemy) {
    life_open(1, 0, shipped_balance());
    int64_t heads[BG_TROOP_TYPES];
    int64_t goods[BG_TROOP_TYPES];
    int64_t hours[BG_TROOP_TYPES];
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        heads[troop] = 1;
        goods[troop] = bg_goods_total(game.balance.troops[troop].price);
        hours[troop] = labour(troop);
    }
    assert_equal(best_buys(heads), 1 << BG_INFANTRY | 1 << BG_ARCHER | 1 << BG_CAVALRY);
    assert_that(__builtin_popcount((unsigned)best_buys(goods)) > 1);
    assert_that(__builtin_popcount((unsigned)best_buys(hours)) > 1);
}

// No stocks, nobody at work, and no quest to help.
static void assert_recovers(int32_t civilians, int32_t soldiers, int days) {
    BgBalance balance = shipped_balance();
    set_quest_count(&balance, 0);
    balance.constants.start_civilians = civilians;
    balance.troops[BG_INFANTRY].kit = soldiers;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        balance.resources[resource].kit = 0;
    }
    for (int job = 0; job < BG_JOBS; job++) {
        balance.jobs[job].start_workers = 0;
    }
    life_open(1, 0, balance);
    view(ILYA, "city", "{}");
    assert_that(flag_at("population.starving"));
    victories = 0;
    lend_mind(ILYA, BG_BUILDER, VISITS);
    live(days * 24, note);
    view(ILYA, "city", "{}");
    assert_that(!flag_at("population.starving") && number_at("town_hall_level") >= 2);
    assert_that(number_at("population.total") > 300 && victories > 0);
}

TEST(a_city_with_no_food_no_wood_and_no_soldiers_recovers) {
    assert_recovers(270, 0, 4);
}

TEST(so_does_one_that_is_down_to_its_reserve) {
    assert_recovers(10, 0, 10);
}

TEST(and_one_with_more_soldiers_than_it_can_feed) {
    assert_recovers(10, 290, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LIFE_TEST(four_visits_a_day_bring_town_hall_5_in_3_to_6_days_and_10_in_18_to_30),
        LIFE_TEST(a_gathering_soldier_earns_less_in_a_day_than_a_worker),
        LIFE_TEST(no_troop_type_is_the_best_buy_against_every_enemy),
        LIFE_TEST(a_city_with_no_food_no_wood_and_no_soldiers_recovers),
        LIFE_TEST(so_does_one_that_is_down_to_its_reserve),
        LIFE_TEST(and_one_with_more_soldiers_than_it_can_feed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
