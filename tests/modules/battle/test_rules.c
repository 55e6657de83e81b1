// Battle's rules one by one, with numbers worked out on paper.
#include <string.h>

#include "core/storage.h"
#include "modules/battle/field.h"

static BgFixed attack_power(Side attacker, Side defender) {
    return fight(attacker, defender, 1).attacker.power;
}

static BgFixed defence_power(Side attacker, Side defender) {
    return fight(attacker, defender, 1).defender.power;
}

static Side walled(Side side, int32_t wall) {
    side.wall = wall;
    return side;
}

TEST(power_is_count_times_strength) {
    const Side nobody = SIDE(0);
    assert_equal(attack_power(SIDE(7), nobody), 70 * BG_ONE);
    assert_equal(attack_power(SIDE(0, 7), nobody), 70 * BG_ONE);
    assert_equal(attack_power(SIDE(0, 0, 7), nobody), 98 * BG_ONE);
    assert_equal(attack_power(SIDE(0, 0, 0, 7), nobody), 28 * BG_ONE);
    assert_equal(defence_power(nobody, SIDE(1, 2, 3, 4)), 88 * BG_ONE);
}

TEST(each_type_beats_just_one_other) {
    static const int percents[BG_TROOP_TYPES][BG_TROOP_TYPES] = {
        {100, 100, 150, 100}, {150, 100, 100, 100}, {100, 150, 100, 100}, {100, 100, 100, 100}};
    for (int own = 0; own < BG_TROOP_TYPES; own++) {
        for (int other = 0; other < BG_TROOP_TYPES; other++) {
            Side ours = SIDE(0);
            Side theirs = SIDE(0);
            ours.troops.of[own] = theirs.troops.of[other] = 10;
            BgOutcome outcome = fight(ours, theirs, 1);
            assert_equal(outcome.attacker.factors.counters, percents[own][other] * 10000);
            assert_equal(outcome.defender.factors.counters, percents[other][own] * 10000);
        }
    }
}

TEST(a_counter_counts_by_the_enemys_heads) {
    assert_equal(attack_power(SIDE(8), SIDE(30, 0, 10)), 90 * BG_ONE);
}

TEST(counters_come_from_the_balance) {
    bench.balance.constants.counter_bonus = 2 * BG_ONE;
    bench.balance.troops[BG_INFANTRY] = (BgTroopRule){.strength = 7, .beats = BG_SIEGE};
    assert_equal(attack_power(SIDE(10), SIDE(0, 0, 5)), 70 * BG_ONE);
    assert_equal(attack_power(SIDE(10), SIDE(0, 0, 0, 5)), 210 * BG_ONE);
}

TEST(a_wall_adds_eight_percent_a_level_to_the_defender) {
    for (int32_t wall = 0; wall <= BG_MAX_LEVEL; wall++) {
        BgOutcome outcome = fight(walled(SIDE(10), wall), walled(SIDE(10), wall), 1);
        assert_equal(outcome.attacker.power, 100 * BG_ONE);
        assert_equal(outcome.defender.power, (100 + 8 * wall) * BG_ONE);
    }
}

TEST(five_engines_cancel_a_level) {
    static const int32_t cases[][2] = {{0, 0}, {4, 0}, {5, 1}, {14, 2}, {15, 3}, {500, 3}};
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        BgSideOutcome defence = fight(SIDE(1, 0, 0, cases[i][0]), walled(SIDE(10), 3), 1).defender;
        assert_equal(defence.wall, 3);
        assert_equal(defence.wall_cancelled, cases[i][1]);
        assert_equal(defence.power, (124 - 8 * cases[i][1]) * BG_ONE);
    }
    assert_equal(fight(SIDE(1), walled(SIDE(0, 0, 0, 50), 3), 1).defender.factors.wall, 1240000);
}

TEST(walls_and_siege_come_from_the_balance) {
    bench.balance.constants.wall_bonus = BG_ONE / 2;
    bench.balance.constants.siege_per_wall_level = 2;
    bench.balance.troops[BG_INFANTRY].breaks_walls = true;
    bench.balance.troops[BG_SIEGE].breaks_walls = false;
    assert_equal(defence_power(SIDE(0, 0, 0, 50), walled(SIDE(10), 4)), 300 * BG_ONE);
    assert_equal(defence_power(SIDE(5), walled(SIDE(10), 4)), 200 * BG_ONE);
}

TEST(hunger_and_fatigue_weaken_either_side) {
    static const struct {
        bool starving;
        bool tired;
        int32_t power;
    } cases[] = {{false, false, 100}, {true, false, 50}, {false, true, 80}, {true, true, 40}};
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        Side weak = {{{10}}, .starving = cases[i].starving, .tired = cases[i].tired};
        assert_equal(attack_power(weak, SIDE(10)), cases[i].power * BG_ONE);
        assert_equal(defence_power(weak, SIDE(10)), 100 * BG_ONE);
        assert_equal(defence_power(SIDE(10), weak), cases[i].power * BG_ONE);
        assert_equal(attack_power(SIDE(10), weak), 100 * BG_ONE);
    }
}

TEST(bonuses_are_clamped) {
    static const int32_t cases[][2] = {{INT32_MIN, -90}, {-91, -90}, {-89, -89},      {25, 25},
                                       {400, 400},       {401, 400}, {INT32_MAX, 400}};
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        Side side = {{{10}}, .bonus = cases[i][0]};
        BgOutcome outcome = fight(side, side, 1);
        assert_equal(outcome.attacker.bonus, cases[i][1]);
        assert_equal(outcome.attacker.power, (100 + cases[i][1]) * BG_ONE);
        assert_equal(outcome.defender.power, (100 + cases[i][1]) * BG_ONE);
    }
}

TEST(the_outcome_gives_every_factor) {
    Side defender = {{{0, 10}}, .bonus = 10, .wall = 5, .starving = true, .tired = true};
    BgSideOutcome side = fight(SIDE(5, 0, 0, 5), defender, 1).defender;
    BgFactors expected = {100 * BG_ONE, 1250000, 1100000, 500000, 800000, 1320000};
    assert_memory_equal(&side.factors, &expected, sizeof expected);
    assert_that(side.starving && side.tired);
    assert_equal(side.power, 72600000);
}

TEST(more_soldiers_win) {
    assert_equal(foresee(SIDE(106), SIDE(100)).winning_steps, 1001);
    assert_equal(foresee(SIDE(100), SIDE(105)).winning_steps, 0);
    int32_t before = 0;
    for (int32_t count = 96; count <= 106; count++) {
        int32_t steps = foresee(SIDE(count), SIDE(100)).winning_steps;
        assert_that(steps > before);
        before = steps;
    }
}

TEST(a_tie_goes_to_the_defender) {
    BgForecast even = foresee(SIDE(40), SIDE(40));
    assert_equal(even.winning_steps, 500);
    assert_equal(even.luck_steps, 1001);
    assert_equal(even.win_chance, 499500);
    bench.balance.constants.luck = 0;
    assert_equal(fight(SIDE(40), SIDE(40), 1).winner, BG_DEFENDER);
    assert_equal(fight(SIDE(41), SIDE(40), 1).winner, BG_ATTACKER);
}

// 10 × (1 + 0.5 ÷ 3) has no last digit, and six of it are just 70.
TEST(nothing_is_rounded_before_the_comparison) {
    bench.balance.constants.luck_steps = 1;
    bench.balance.troops[BG_SIEGE].strength = 28;
    BgOutcome tie = fight(SIDE(0, 0, 1, 2), SIDE(6), 1);
    assert_equal(tie.attacker.power, tie.defender.power);
    assert_equal(tie.winner, BG_DEFENDER);
    assert_equal(fight(SIDE(6), SIDE(0, 0, 1, 2), 1).winner, BG_DEFENDER);
}

TEST(tiny_and_huge_armies) {
    static const struct {
        int32_t attackers;
        int32_t defenders;
        int32_t winning_steps;
        BgLossRange losses;
        BgLossRange enemy_losses;
    } cases[] = {
        {0, 0, 0, {0, 0}, {0, 0}},
        {1, 0, 1001, {0, 0}, {0, 0}},
        {0, 1, 0, {0, 0}, {0, 0}},
        {1, 1, 500, {0, 1}, {0, 1}},
        {1, 10, 0, {0, 1}, {0, 1}},
        {10, 1, 1001, {0, 1}, {0, 1}},
        {100000, 100000, 500, {36952, 43000}, {36800, 42858}},
    };
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        Side attacker = SIDE(cases[i].attackers);
        Side defender = SIDE(cases[i].defenders);
        BgForecast forecast = foresee(attacker, defender);
        assert_equal(forecast.winning_steps, cases[i].winning_steps);
        assert_memory_equal(forecast.losses, &cases[i].losses, sizeof(BgLossRange));
        assert_memory_equal(forecast.enemy_losses, &cases[i].enemy_losses, sizeof(BgLossRange));
        for (uint64_t seed = 0; seed < 50; seed++) {
            BgOutcome outcome = fight(attacker, defender, seed);
            assert_as_foreseen(&outcome, &forecast);
        }
    }
}

TEST(losses_follow_the_curve) {
    bench.balance.constants.luck = 0;
    // Against 8,000: the table's points, and halfway between the first and last pairs.
    static const int32_t cases[][3] = {{0, 0, 0},         {1000, 160, 925},   {2000, 320, 1700},
                                       {4000, 960, 2800}, {6000, 1920, 3300}, {7000, 2560, 3325},
                                       {8000, 3200, 3200}};
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        BgOutcome won = fight(SIDE(8000), SIDE(cases[i][0]), 1);
        BgOutcome lost = fight(SIDE(cases[i][0]), SIDE(8000), 1);
        assert_equal(won.attacker.losses.of[BG_INFANTRY], cases[i][1]);
        assert_equal(won.defender.losses.of[BG_INFANTRY], cases[i][2]);
        assert_equal(lost.defender.losses.of[BG_INFANTRY], cases[i][1]);
        assert_equal(lost.attacker.losses.of[BG_INFANTRY], cases[i][2]);
    }
    bench.balance.constants.famine_battle = 0;
    Side powerless = {{{50, 5}}, .starving = true};
    assert_equal(bg_troops_total(fight(powerless, SIDE(1), 1).attacker.survivors), 0);
}

TEST(a_fraction_falls_by_chance) {
    bench.balance.constants.luck_steps = 1;
    bench.balance.losses[0].winner_loses = 230000;
    int32_t threes = 0;
    for (uint64_t seed = 0; seed < 10000; seed++) {
        int32_t fallen = fight(SIDE(10), SIDE(0), seed).attacker.losses.of[BG_INFANTRY];
        assert_in_range(fallen, 2, 3);
        threes += fallen == 3;
    }
    assert_in_range(threes, 2850, 3150);
}

TEST(a_winner_keeps_one_of_its_most_numerous) {
    bench.balance.losses[0].winner_loses = BG_ONE;
    BgOutcome outcome = fight(SIDE(2, 9, 4), SIDE(0), 1);
    BgForecast forecast = foresee(SIDE(2, 9, 4), SIDE(0));
    assert_troops(outcome.attacker.survivors, TROOPS(0, 1));
    assert_equal(forecast.losses[BG_ARCHER].max, 8);
    assert_as_foreseen(&outcome, &forecast);
}

TEST(luck_has_1001_steps_within_five_percent) {
    bool seen[1001] = {false};
    for (uint64_t seed = 0; seed < 12000; seed++) {
        BgFixed above_worst = fight(SIDE(0), SIDE(0), seed).luck + 50000;
        assert_in_range(above_worst, 0, 100000);
        assert_equal(above_worst % 100, 0);
        seen[above_worst / 100] = true;
    }
    assert_null(memchr(seen, false, sizeof seen));
}

// Stored marches fight by their seeds, so these numbers may not change.
TEST(a_seed_always_fights_the_same_battle) {
    uint64_t hash = bg_state_hash(bench.realm);
    for (int again = 0; again < 2; again++) {
        BgOutcome outcome = fight(SIDE(33, 21, 12), SIDE(25, 30, 9), 2024);
        assert_equal(outcome.luck, -17800);
        assert_troops(outcome.attacker.losses, TROOPS(13, 9, 5));
        assert_troops(outcome.defender.losses, TROOPS(10, 12, 4));
    }
    assert_equal(bg_state_hash(bench.realm), hash);
}

TEST(the_risk_follows_the_chance) {
    static const int32_t cases[][2] = {
        {950, BG_RISK_HOPELESS}, {960, BG_RISK_HIGH}, {985, BG_RISK_HIGH}, {986, BG_RISK_EVEN},
        {1025, BG_RISK_EVEN},    {1026, BG_RISK_LOW}, {1052, BG_RISK_LOW}, {1053, BG_RISK_NONE}};
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        assert_equal(foresee(SIDE(cases[i][0]), SIDE(1000)).risk, cases[i][1]);
    }
}

TEST(an_impossible_side_is_refused) {
    BgRealm *realm = bench.realm;
    const Side sides[] = {SIDE(100001), SIDE(50000, 50000, 1), SIDE(INT32_MAX, INT32_MAX, 2),
                          SIDE(5, -1),  walled(SIDE(1), 11),   walled(SIDE(1), -1)};
    for (int i = 0; i < 2 * BG_COUNT_OF(sides); i++) {
        const BgBattleRequest *request =
            i % 2 ? request_of(sides[i / 2], SIDE(1)) : request_of(SIDE(1), sides[i / 2]);
        assert_false(bg_battle(realm)->resolve(realm, request, 1, &(BgOutcome){0}));
        assert_false(bg_battle(realm)->forecast(realm, request, &(BgForecast){0}));
        assert_equal(bg_refusal(realm)->code, BG_OUT_OF_RANGE);
    }
}

TEST(the_power_after_luck_is_untold_where_the_luck_is) {
    BgOutcome outcome = {.luck = -12300, .attacker.power = 150 * BG_ONE};
    assert_equal(bg_battle(bench.realm)->power_after_luck(&outcome), 148155000);
    outcome.luck = BG_UNTOLD;
    assert_equal(bg_battle(bench.realm)->power_after_luck(&outcome), BG_UNTOLD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FIELD_TEST(power_is_count_times_strength),
        FIELD_TEST(each_type_beats_just_one_other),
        FIELD_TEST(a_counter_counts_by_the_enemys_heads),
        FIELD_TEST(counters_come_from_the_balance),
        FIELD_TEST(a_wall_adds_eight_percent_a_level_to_the_defender),
        FIELD_TEST(five_engines_cancel_a_level),
        FIELD_TEST(walls_and_siege_come_from_the_balance),
        FIELD_TEST(hunger_and_fatigue_weaken_either_side),
        FIELD_TEST(bonuses_are_clamped),
        FIELD_TEST(the_outcome_gives_every_factor),
        FIELD_TEST(more_soldiers_win),
        FIELD_TEST(a_tie_goes_to_the_defender),
        FIELD_TEST(nothing_is_rounded_before_the_comparison),
        FIELD_TEST(tiny_and_huge_armies),
        FIELD_TEST(losses_follow_the_curve),
        FIELD_TEST(a_fraction_falls_by_chance),
        FIELD_TEST(a_winner_keeps_one_of_its_most_numerous),
        FIELD_TEST(luck_has_1001_steps_within_five_percent),
        FIELD_TEST(a_seed_always_fights_the_same_battle),
        FIELD_TEST(the_risk_follows_the_chance),
        FIELD_TEST(an_impossible_side_is_refused),
        FIELD_TEST(the_power_after_luck_is_untold_where_the_luck_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
