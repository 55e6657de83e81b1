// The forecast, which skips luck steps where it can, against a walk over all of them.
#include "modules/battle/field.h"
#include "modules/battle/losses.h"
#include "modules/battle/power.h"

static void widen(BgLossRange *ranges, BgToll toll, BgTroops troops) {
    BgTroops least;
    BgTroops most;
    bg_loss_bounds(toll, troops, &least, &most);
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        ranges[troop].min = (int32_t)bg_min(ranges[troop].min, least.of[troop]);
        ranges[troop].max = (int32_t)bg_max(ranges[troop].max, most.of[troop]);
    }
}

static BgForecast walk(Side attacker, Side defender) {
    const BgBalance *balance = &bench.balance;
    BgForecast walked = {0};
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        walked.losses[troop].min = walked.enemy_losses[troop].min = INT32_MAX;
    }
    BgPowers powers = bg_weigh(balance, request_of(attacker, defender), &(BgOutcome){0});
    for (int32_t step = 0; step < balance->constants.luck_steps; step++) {
        BgPowers lucky = bg_with_luck(&balance->constants, powers, step);
        bool won = bg_winner(lucky) == BG_ATTACKER;
        walked.winning_steps += won;
        widen(walked.losses, bg_toll(balance, bg_power_ratio(lucky), won), attacker.troops);
        widen(walked.enemy_losses, bg_toll(balance, bg_power_ratio(lucky), !won), defender.troops);
    }
    return walked;
}

static int32_t draw(BgRandom *random, int32_t low, int32_t high) {
    return (int32_t)bg_random_between(random, low, high);
}

// Returns how many could go either way.
static int assert_as_walked(BgRandom *random, int battles) {
    static const int32_t sizes[] = {1, 3, 40, 20000};
    int uncertain = 0;
    for (int i = 0; i < battles; i++) {
        Side attacker = {0};
        Side defender = {0};
        for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
            attacker.troops.of[troop] = draw(random, 0, sizes[i % BG_COUNT_OF(sizes)]);
            defender.troops.of[troop] = draw(random, 0, sizes[i % BG_COUNT_OF(sizes)]);
        }
        BgForecast forecast = foresee(attacker, defender);
        BgForecast walked = walk(attacker, defender);
        assert_equal(forecast.winning_steps, walked.winning_steps);
        assert_memory_equal(forecast.losses, walked.losses, sizeof walked.losses);
        assert_memory_equal(forecast.enemy_losses, walked.enemy_losses, sizeof walked.losses);
        uncertain += walked.winning_steps > 0 && walked.winning_steps < forecast.luck_steps;
    }
    return uncertain;
}

TEST(on_the_games_own_curve) {
    assert_that(bg_curve_is_steady(&bench.balance));
    assert_that(assert_as_walked(&(BgRandom){1}, 400) > 10);
}

// On a steady curve a closer fight costs the winner no less and the loser no more.
static void assert_random_curves(bool steady) {
    BgRandom random = {2};
    BgCurvePoint *curve = bench.balance.losses;
    int as_meant = 0;
    int uncertain = 0;
    for (int round = 0; round < 100; round++) {
        bench.balance.constants.luck = draw(&random, 0, 50) * BG_ONE / 100;
        bench.balance.constants.luck_steps = 1 + 2 * draw(&random, 1, 30);
        for (int point = 0; point < BG_CURVE_POINTS; point++) {
            BgCurvePoint before =
                steady && point > 0 ? curve[point - 1] : (BgCurvePoint){0, 0, BG_ONE};
            curve[point].winner_loses = draw(&random, (int32_t)before.winner_loses, BG_ONE);
            curve[point].loser_loses = draw(&random, 0, (int32_t)before.loser_loses);
        }
        as_meant += bg_curve_is_steady(&bench.balance) == steady;
        uncertain += assert_as_walked(&random, 40);
    }
    assert_that(as_meant > 90 && uncertain > 500);
}

TEST(on_steady_curves) {
    assert_random_curves(true);
}

TEST(on_unsteady_curves) {
    assert_random_curves(false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FIELD_TEST(on_the_games_own_curve),
        FIELD_TEST(on_steady_curves),
        FIELD_TEST(on_unsteady_curves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
