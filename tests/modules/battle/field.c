#include "modules/battle/field.h"

#include "modules/battle/module.h"

int field_set_up(void **state) {
    (void)state;
    bench_open(&bg_battle_module);
    return 0;
}

const BgBattleRequest *request_of(Side attacker, Side defender) {
    static BgCompany companies[2];
    static BgBattleRequest request;
    companies[0] =
        bg_plain_company(attacker.troops, attacker.bonus, attacker.starving, attacker.tired);
    companies[1] =
        bg_plain_company(defender.troops, defender.bonus, defender.starving, defender.tired);
    request =
        (BgBattleRequest){{&companies[0], 1, attacker.wall}, {&companies[1], 1, defender.wall}};
    return &request;
}

BgOutcome fight(Side attacker, Side defender, uint64_t seed) {
    BgOutcome outcome;
    assert_that(bg_battle(bench.realm)
                    ->resolve(bench.realm, request_of(attacker, defender), seed, &outcome));
    return outcome;
}

BgForecast foresee(Side attacker, Side defender) {
    BgForecast forecast;
    assert_that(
        bg_battle(bench.realm)->forecast(bench.realm, request_of(attacker, defender), &forecast));
    return forecast;
}

static void assert_side(const BgSideOutcome *side, bool won, const BgLossRange *ranges) {
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        assert_in_range(ranges[troop].max, 0, side->troops.of[troop]);
        assert_in_range(side->losses.of[troop], ranges[troop].min, ranges[troop].max);
        assert_equal(side->losses.of[troop] + side->survivors.of[troop], side->troops.of[troop]);
    }
    if (won && bg_troops_total(side->troops) > 0) {
        assert_that(bg_troops_total(side->survivors) > 0);
    }
}

void assert_as_foreseen(const BgOutcome *outcome, const BgForecast *forecast) {
    bool won = outcome->winner == BG_ATTACKER;
    assert_int_not_equal(forecast->winning_steps, won ? 0 : forecast->luck_steps);
    assert_equal(outcome->win_chance, forecast->win_chance);
    assert_equal(outcome->attacker.power, forecast->power);
    assert_equal(outcome->defender.power, forecast->enemy_power);
    assert_side(&outcome->attacker, won, forecast->losses);
    assert_side(&outcome->defender, !won, forecast->enemy_losses);
}
