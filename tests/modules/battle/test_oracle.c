// Battle against the rules written out again in floating point, and against its own forecast.
#include <math.h>

#include "core/random.h"
#include "modules/battle/field.h"

typedef long double Real;

static Real real(BgFixed value) {
    return (Real)value / BG_ONE;
}

static Real power_of(const BgBalance *balance, Side side, Side enemy, bool defends) {
    const BgConstants *constants = &balance->constants;
    Real power = 0;
    int32_t engines = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        const BgTroopRule *rule = &balance->troops[troop];
        Real share = 0;
        if (rule->beats != BG_NONE && enemy.troops.of[rule->beats] > 0) {
            share = (Real)enemy.troops.of[rule->beats] / bg_troops_total(enemy.troops);
        }
        power += (Real)side.troops.of[troop] * rule->strength *
                 (1 + real(constants->counter_bonus) * share);
        engines += rule->breaks_walls ? enemy.troops.of[troop] : 0;
    }
    power *= 1 + fminl(fmaxl(side.bonus / 100.0L, real(constants->bonus_min)),
                       real(constants->bonus_max));
    power *= side.starving ? real(constants->famine_battle) : 1;
    power *= side.tired ? real(constants->fatigue_battle) : 1;
    int32_t standing = side.wall - engines / constants->siege_per_wall_level;
    return defends && standing > 0 ? power * (1 + real(constants->wall_bonus) * standing) : power;
}

static Real share_lost(const BgBalance *balance, Real ratio, bool won) {
    int point = BG_CURVE_POINTS - 2;
    while (ratio < real(balance->losses[point].ratio)) {
        point--;
    }
    BgCurvePoint low = balance->losses[point];
    BgCurvePoint high = balance->losses[point + 1];
    Real along = (ratio - real(low.ratio)) / real(high.ratio - low.ratio);
    return won ? real(low.winner_loses) + along * real(high.winner_loses - low.winner_loses)
               : real(low.loser_loses) + along * real(high.loser_loses - low.loser_loses);
}

static void assert_side(const BgSideOutcome *side, Real power, Real share, bool won) {
    assert_that(fabsl(real(side->power) - power) <= 1.1e-6L + power * 1e-15L);
    bool spared = won && bg_troops_total(side->survivors) == 1;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        // The slack covers rounding the ratio down to millionths.
        Real slack = side->troops.of[troop] * 4.1e-6L;
        Real exact = side->troops.of[troop] * share;
        assert_that(side->losses.of[troop] >= floorl(exact - slack) - spared);
        assert_that(side->losses.of[troop] <= ceill(exact + slack));
    }
}

// Returns whether the attacker won.
static bool assert_by_the_rules(Side attacker, Side defender, uint64_t seed) {
    BgOutcome outcome = fight(attacker, defender, seed);
    BgForecast forecast = foresee(attacker, defender);
    assert_as_foreseen(&outcome, &forecast);
    Real attack = power_of(&bench.balance, attacker, defender, false);
    Real defence = power_of(&bench.balance, defender, attacker, true);
    Real lucky = attack * (1 + real(outcome.luck));
    bool won = outcome.winner == BG_ATTACKER;
    Real stronger = fmaxl(lucky, defence);
    // Floating point cannot tell a tie; test_rules.c has those.
    if (fabsl(lucky - defence) > stronger * 1e-15L) {
        assert_equal(won, lucky > defence);
    }
    Real ratio = stronger > 0 ? fminl(lucky, defence) / stronger : 1;
    assert_side(&outcome.attacker, attack, share_lost(&bench.balance, ratio, won), won);
    assert_side(&outcome.defender, defence, share_lost(&bench.balance, ratio, !won), !won);
    return won;
}

static int32_t draw(BgRandom *random, int32_t low, int32_t high) {
    return (int32_t)bg_random_between(random, low, high);
}

static Side draw_side(BgRandom *random, int32_t most) {
    Side side = {0};
    side.bonus = draw(random, 0, 2) == 0 ? draw(random, -120, 450) : 0;
    side.wall = draw(random, 0, BG_MAX_LEVEL);
    side.starving = draw(random, 0, 3) == 0;
    side.tired = draw(random, 0, 3) == 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        side.troops.of[troop] = draw(random, 0, 3) == 0 ? 0 : draw(random, 0, most);
    }
    return side;
}

static void assert_random_battles(BgRandom *random, int battles) {
    static const int32_t sizes[] = {1, 4, 60, 1500, BG_MAX_SOLDIERS / BG_TROOP_TYPES};
    int wins = 0;
    for (int i = 0; i < battles; i++) {
        Side attacker = draw_side(random, sizes[i % BG_COUNT_OF(sizes)]);
        Side defender = draw_side(random, sizes[i % BG_COUNT_OF(sizes)]);
        wins += assert_by_the_rules(attacker, defender, bg_random_next(random));
    }
    assert_in_range(wins, 1, battles - 1);
}

TEST(random_battles_follow_the_rules) {
    assert_random_battles(&(BgRandom){1}, 1000);
}

TEST(so_do_they_under_random_balances) {
    const BgFixed percent = BG_ONE / 100;
    BgBalance *balance = &bench.balance;
    BgRandom random = {2};
    for (int round = 0; round < 60; round++) {
        balance->constants.counter_bonus = draw(&random, 0, 400) * percent;
        balance->constants.famine_battle = draw(&random, 0, 100) * percent;
        balance->constants.fatigue_battle = draw(&random, 0, 100) * percent;
        balance->constants.bonus_min = draw(&random, -100, 0) * percent;
        balance->constants.bonus_max = draw(&random, 0, 1000) * percent;
        balance->constants.wall_bonus = draw(&random, 0, 100) * percent;
        balance->constants.siege_per_wall_level = draw(&random, 1, 50);
        balance->constants.luck = draw(&random, 0, 50) * percent;
        balance->constants.luck_steps = 41;
        for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
            balance->troops[troop].strength = draw(&random, 1, 1000);
            balance->troops[troop].beats = draw(&random, BG_NONE, BG_SIEGE);
            balance->troops[troop].breaks_walls = draw(&random, 0, 1);
        }
        for (int point = 0; point < BG_CURVE_POINTS; point++) {
            balance->losses[point].winner_loses = draw(&random, 0, BG_ONE);
            balance->losses[point].loser_loses = draw(&random, 0, BG_ONE);
        }
        assert_random_battles(&random, 100);
    }
}

// Every factor at the end of its range: an overflow would stop the program under UBSan.
TEST(the_extremes_of_the_balance_stay_exact) {
    BgBalance *balance = &bench.balance;
    BgConstants *constants = &balance->constants;
    constants->counter_bonus = 4 * BG_ONE;
    constants->bonus_min = -BG_ONE;
    constants->bonus_max = 10 * BG_ONE;
    constants->wall_bonus = BG_ONE;
    constants->famine_battle = constants->fatigue_battle = BG_ONE / 100;
    constants->luck = BG_ONE / 2;
    constants->luck_steps = 2001;
    balance->troops[BG_INFANTRY] = (BgTroopRule){.strength = 1000, .beats = BG_INFANTRY};
    balance->troops[BG_SIEGE].strength = 1;
    const Side sides[] = {
        {{{BG_MAX_SOLDIERS}}, .bonus = INT32_MAX, .wall = BG_MAX_LEVEL},
        {{{BG_MAX_SOLDIERS}}, .bonus = INT32_MAX},
        {{{BG_MAX_SOLDIERS - 1, 1}}, .bonus = 999, .wall = BG_MAX_LEVEL},
        {{{BG_MAX_SOLDIERS}}, .bonus = INT32_MIN},
        {{{0, 0, 0, BG_MAX_SOLDIERS}}},
        {{{0, 0, 0, 1}}, .bonus = -99, .starving = true, .tired = true},
        SIDE(0),
    };
    for (int i = 0; i < BG_COUNT_OF(sides) * BG_COUNT_OF(sides); i++) {
        assert_by_the_rules(sides[i / BG_COUNT_OF(sides)], sides[i % BG_COUNT_OF(sides)],
                            (uint64_t)i);
    }
    assert_equal(foresee(sides[1], sides[1]).winning_steps, 1000);
    assert_equal(foresee(sides[1], sides[0]).enemy_power, 60500000000 * BG_ONE);
}

TEST(ten_thousand_battles_meet_their_forecast) {
    Side attacker = SIDE(34, 21, 12, 6);
    Side defender = {{{25, 30, 9}}, .wall = 2};
    BgForecast forecast = foresee(attacker, defender);
    assert_in_range(forecast.winning_steps, 100, 900);
    int64_t wins = 0;
    BgLossRange seen = {BG_MAX_SOLDIERS, 0};
    for (uint64_t seed = 0; seed < 10000; seed++) {
        BgOutcome outcome = fight(attacker, defender, seed);
        assert_as_foreseen(&outcome, &forecast);
        wins += outcome.winner == BG_ATTACKER;
        seen.min = (int32_t)bg_min(seen.min, outcome.attacker.losses.of[BG_INFANTRY]);
        seen.max = (int32_t)bg_max(seen.max, outcome.attacker.losses.of[BG_INFANTRY]);
    }
    // Three standard deviations.
    assert_in_range(wins, forecast.win_chance / 100 - 150, forecast.win_chance / 100 + 150);
    assert_memory_equal(&seen, &forecast.losses[BG_INFANTRY], sizeof seen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FIELD_TEST(random_battles_follow_the_rules),
        FIELD_TEST(so_do_they_under_random_balances),
        FIELD_TEST(the_extremes_of_the_balance_stay_exact),
        FIELD_TEST(ten_thousand_battles_meet_their_forecast),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
