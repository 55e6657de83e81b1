// Sides of several companies, each with its own hunger, fatigue and bonus by troop type.
#include "modules/battle/field.h"
#include "modules/battle/module.h"

static int set_up(void **state) {
    (void)state;
    bench_open(&bg_battle_module);
    return 0;
}

static BgOutcome resolve(const BgBattleRequest *request, uint64_t seed) {
    BgOutcome outcome;
    assert_that(bg_battle(bench.realm)->resolve(bench.realm, request, seed, &outcome));
    return outcome;
}

TEST(a_sides_power_is_the_sum_of_its_companies) {
    const BgCompany attackers[] = {
        {TROOPS(10), .starving = true, .owner = PLAYER(1)},
        {TROOPS(30), .tired = true, .owner = PLAYER(2)},
        {TROOPS(20), .bonus = {[BG_INFANTRY] = 25, [BG_ARCHER] = 400}, .owner = PLAYER(3)},
    };
    const BgCompany defenders[] = {{TROOPS(30)}, {TROOPS(10), .starving = true}};
    BgBattleRequest request = {{attackers, 3}, {defenders, 2, .wall = 5}};
    BgOutcome outcome = resolve(&request, 1);
    assert_troops(outcome.attacker.troops, TROOPS(60));
    assert_equal(outcome.attacker.power, (50 + 240 + 250) * BG_ONE);
    assert_equal(outcome.defender.power, (420 + 70) * BG_ONE);
    assert_that(outcome.attacker.starving && !outcome.attacker.tired && !outcome.defender.starving);

    bg_begin(bench.realm);
    BgList list = bg_battle(bench.realm)->companies(bench.realm, &request, &outcome);
    const BgCompanyOutcome *parts = list.items;
    static const int64_t powers[] = {50, 240, 250, 420, 70};
    int32_t losses[2] = {0};
    assert_equal(list.count, 5);
    for (int i = 0; i < list.count; i++) {
        const BgSideOutcome *side = i < 3 ? &outcome.attacker : &outcome.defender;
        int32_t share = side->losses.of[0] * parts[i].company.troops.of[0] / side->troops.of[0];
        assert_equal(parts[i].power, powers[i] * BG_ONE);
        assert_in_range(parts[i].losses.of[0], share, share + 1);
        losses[parts[i].side] += parts[i].losses.of[0];
    }
    bg_end(bench.realm, false);
    assert_that(losses[0] == outcome.attacker.losses.of[0] &&
                losses[1] == outcome.defender.losses.of[0]);
}

TEST(a_bonus_counts_for_its_own_type) {
    const BgCompany army = {TROOPS(10, 0, 5), .bonus = {[BG_CAVALRY] = 50}};
    BgOutcome outcome = resolve(&(BgBattleRequest){{&army, 1}, {&(BgCompany){TROOPS(0)}, 1}}, 1);
    assert_equal(outcome.attacker.power, (100 + 105) * BG_ONE);
    assert_that(outcome.attacker.bonus == 21 && outcome.attacker.factors.bonus == 1205882);
}

TEST(an_army_cut_into_equal_companies_fights_the_same_battle) {
    const BgCompany halves[] = {bg_plain_company(TROOPS(20, 3, 0, 4), 10, true, false),
                                bg_plain_company(TROOPS(14, 18, 12, 2), 10, true, false)};
    const BgCompany enemy = {TROOPS(12, 15, 9)};
    for (uint64_t seed = 1; seed <= 50; seed++) {
        BgOutcome cut = resolve(&(BgBattleRequest){{halves, 2}, {&enemy, 1, 2}}, seed);
        BgOutcome whole = fight((Side){TROOPS(34, 21, 12, 6), 10, .starving = true},
                                (Side){enemy.troops, .wall = 2}, seed);
        assert_that(cut.luck == whole.luck && cut.attacker.power == whole.attacker.power);
        assert_troops(cut.attacker.losses, whole.attacker.losses);
        assert_troops(cut.defender.losses, whole.defender.losses);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(a_sides_power_is_the_sum_of_its_companies),
        ON_BENCH(a_bonus_counts_for_its_own_type),
        ON_BENCH(an_army_cut_into_equal_companies_fights_the_same_battle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
