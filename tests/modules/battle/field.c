#include "modules/battle/field.h"

#include "modules/battle/module.h"

int field_set_up(void **state) {
    (void)state;
    bench_open(&bg_battle_module);
    return 0;
}

BgOutcome fight(BgSide attacker, BgSide defender, uint64_t seed) {
    BgOutcome outcome;
    BgBattleRequest request = {attacker, defender};
    assert_that(bg_battle(bench.realm)->resolve(bench.realm, &request, seed, &outcome));
    return outcome;
}

BgForecast foresee(BgSide attacker, BgSide defender) {
    BgForecast forecast;
    BgBattleRequest request = {attacker, defender};
    assert_that(bg_battle(bench.realm)->forecast(bench.realm, &request, &forecast));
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
