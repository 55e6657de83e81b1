// War between human players: whom one may strike, and what one learns.
#include "contracts/facts.h"
#include "modules/world/expedition.h"
#include "modules/world/module.h"

#define FOE PLAYER(3)
#define THIRD PLAYER(4)
#define WARNING 900

static BgPoint city_of(BgPlayerId player) {
    return WORLD(site, player).tile;
}

// Three humans with 30 infantry each, all past their protection.
static int set_up(void **state) {
    expedition_set_up(state);
    bench_city(BG_WITH_KIT);
    bench_city(BG_WITH_KIT);
    bench_advance(72 * BG_HOUR);
    return 0;
}

static void strike(BgPlayerId player, BgMission mission, BgPlayerId other, int32_t soldiers) {
    dispatch(player, mission, city_of(other), TROOPS(soldiers));
    forget_events();
    run_leg(player);
    run_leg(player);
}

static const BgEvent *told(BgPlayerId player, BgEventKind kind) {
    for (int i = 0; i < watch.event_count; i++) {
        if (watch.events[i].kind == kind && watch.events[i].player.n == player.n) {
            return &watch.events[i];
        }
    }
    fail_at(HERE, "player %d was told of no %s", player.n, kind->name);
}

TEST(a_new_city_is_protected_for_72_hours_from_neighbours_too) {
    BgPlayerId newcomer = bench_city(BG_WITH_KIT);
    bench_advance(72 * BG_HOUR - 1);
    assert_not_sent(BG_PROTECTED, ILYA, BG_ATTACK, city_of(newcomer), TROOPS(5));
    assert_equal(bg_facts(bg_refusal(bench.realm))->available_at, 144 * BG_HOUR);
    assert_not_sent(BG_PROTECTED, ILYA, BG_SCOUT, city_of(newcomer), TROOPS(5));
    assert_not_sent(BG_PROTECTED, NEIGHBOUR, BG_ATTACK, city_of(newcomer), TROOPS(5));
    bench_advance(1);
    assert_equal(TREATIES(standing, newcomer).protected_until, BG_NEVER);
    dispatch(ILYA, BG_ATTACK, city_of(newcomer), TROOPS(5));
}

TEST(protection_ends_on_sending_an_attack_or_scouts_at_a_human) {
    for (BgMission mission = BG_ATTACK; mission <= BG_SCOUT; mission += BG_SCOUT) {
        BgPlayerId newcomer = bench_city(BG_WITH_KIT);
        strike(newcomer, mission, NEIGHBOUR, 5);
        assert_not_sent(BG_PROTECTED, ILYA, BG_ATTACK, city_of(newcomer), TROOPS(5));
        BgMarchId march = dispatch(newcomer, mission, city_of(FOE), TROOPS(5));
        assert_done(WORLD(recall, newcomer, march));
        dispatch(ILYA, BG_ATTACK, city_of(newcomer), TROOPS(5));
    }
}

TEST(a_city_three_levels_smaller_is_spared_unless_it_attacked_in_the_last_day) {
    script.winner = BG_DEFENDER;
    fake_city(ILYA)->levels[BG_TOWN_HALL] = 3;
    strike(ILYA, BG_ATTACK, FOE, 5);
    bench_advance(BG_DAY);
    fake_city(ILYA)->levels[BG_TOWN_HALL] = 4;
    strike(FOE, BG_SCOUT, ILYA, 5);
    assert_not_sent(BG_TOO_SMALL, ILYA, BG_ATTACK, city_of(FOE), TROOPS(5));
    strike(ILYA, BG_SCOUT, FOE, 5);
    strike(ILYA, BG_ATTACK, NEIGHBOUR, 5);
    strike(FOE, BG_ATTACK, ILYA, 5);
    assert_not_sent(BG_TOO_SMALL, ILYA, BG_ATTACK, city_of(THIRD), TROOPS(5));
    bench_advance(BG_DAY - WARNING - 1);
    weigh(BG_ATTACK, city_of(FOE), TROOPS(5));
    bench_advance(1);
    assert_not_sent(BG_TOO_SMALL, ILYA, BG_ATTACK, city_of(FOE), TROOPS(5));
}

TEST(a_mate_is_neither_attacked_nor_scouted_and_conditions_hold_on_arrival) {
    dispatch(ILYA, BG_ATTACK, city_of(THIRD), TROOPS(5));
    fake_city(ILYA)->levels[BG_TOWN_HALL] = 4;
    run_leg(ILYA);
    assert_that(first_march(ILYA).reason == BG_TARGET_PROTECTED && script.battles == 0);
    fake_city(ILYA)->circle.n = fake_city(FOE)->circle.n = 1;
    assert_not_sent(BG_CIRCLE_MATE, FOE, BG_ATTACK, HOME, TROOPS(5));
    assert_not_sent(BG_CIRCLE_MATE, FOE, BG_SCOUT, HOME, TROOPS(5));
}

TEST(an_attack_takes_15_minutes_or_more_and_is_seen_coming) {
    BgMarchId march = dispatch(ILYA, BG_ATTACK, city_of(FOE), TROOPS(5));
    told(FOE, BG_VISITORS_CHANGED);
    bg_begin(bench.realm);
    const BgIncoming *coming = WORLD(incoming, FOE).items;
    assert_that(coming->player.n == ILYA.n && coming->mission == BG_ATTACK);
    assert_equal(coming->arrives_at, bg_now(bench.realm) + WARNING);
    bg_end(bench.realm, false);
    assert_that(WORLD(attack_between, ILYA, FOE) && WORLD(attack_between, FOE, ILYA));
    assert_false(WORLD(attack_between, ILYA, THIRD));
    assert_done(WORLD(recall, ILYA, march));
    assert_false(WORLD(attack_between, ILYA, FOE));
    bench.balance.troops[BG_INFANTRY].seconds_per_tile = 1000;
    BgProspect road = {0};
    assert_done(bg_measure_route(bench.realm, ILYA,
                                 &(BgMarchPlan){BG_ATTACK, city_of(FOE), TROOPS(5)}, &road));
    assert_that(road.seconds > WARNING && road.tired && road.carries == 100);
}

TEST(a_lost_defence_stops_new_attacks_for_8_hours_but_not_those_on_the_road) {
    dispatch(ILYA, BG_ATTACK, city_of(FOE), TROOPS(50));
    bench_advance(60);
    dispatch(THIRD, BG_ATTACK, city_of(FOE), TROOPS(50));
    run_leg(ILYA);
    assert_not_sent(BG_TRUCE, ILYA, BG_ATTACK, city_of(FOE), TROOPS(5));
    run_leg(THIRD);
    assert_equal(script.battles, 2);
    BgTime end = bg_now(bench.realm) + 8 * BG_HOUR;
    dispatch(ILYA, BG_SCOUT, city_of(FOE), TROOPS(5));
    bench_advance(8 * BG_HOUR - 1);
    assert_not_sent(BG_TRUCE, ILYA, BG_ATTACK, city_of(FOE), TROOPS(5));
    assert_equal(bg_facts(bg_refusal(bench.realm))->available_at, end);
    bench_advance(1);
    dispatch(ILYA, BG_ATTACK, city_of(FOE), TROOPS(5));
}

TEST(a_truce_ends_when_the_city_attacks_a_human) {
    strike(ILYA, BG_ATTACK, FOE, 50);
    strike(FOE, BG_ATTACK, NEIGHBOUR, 5);
    strike(FOE, BG_SCOUT, ILYA, 5);
    assert_not_sent(BG_TRUCE, ILYA, BG_ATTACK, city_of(FOE), TROOPS(5));
    dispatch(FOE, BG_ATTACK, city_of(THIRD), TROOPS(5));
    dispatch(ILYA, BG_ATTACK, city_of(FOE), TROOPS(5));
}

TEST(scouts_who_number_a_tenth_see_all_and_the_city_is_told_either_way) {
    FakeCity *city = fake_city(FOE);
    city->forces = (BgForces){TROOPS(30, 10), TROOPS(10), TROOPS(100), TROOPS(100)};
    city->levels[BG_WALL] = 3;
    city->starving = true;
    assert_troops(landmark_at(city_of(FOE)).troops, TROOPS(0));
    assert_equal(landmark_at(city_of(FOE)).wall, BG_NONE);
    strike(ILYA, BG_SCOUT, FOE, 4);
    assert_equal(BG_NEWS(BgVisitNews, told(FOE, BG_CITY_SCOUTED))->sender.n, ILYA.n);
    assert_troops(BG_NEWS(BgVisitNews, told(ILYA, BG_CITY_SCOUTED))->intel.troops, TROOPS(0));
    assert_refused(BG_NOT_SCOUTED, TREATIES(intel, ILYA, FOE, &(BgIntel){0}));
    strike(ILYA, BG_SCOUT, FOE, 5);
    told(FOE, BG_CITY_SCOUTED);
    BgIntel intel = BG_NEWS(BgVisitNews, told(ILYA, BG_CITY_SCOUTED))->intel;
    assert_troops(intel.troops, TROOPS(40, 10));
    assert_that(intel.wall == 3 && intel.starving && script.battles == 0);
    assert_goods(intel.stocks, GOODS(500, 500, 500, 500, 500, 500));
    assert_goods(intel.exposed, GOODS(150, 150, 150, 150, 150));
    assert_called("return_units(1, 5)");
    assert_refused(BG_NOT_SCOUTED, TREATIES(intel, THIRD, FOE, &intel));
    assert_refused(BG_UNKNOWN_PLAYER, TREATIES(intel, ILYA, PLAYER(9), &intel));
}

TEST(a_forecast_uses_the_last_thing_learned) {
    assert_refused(BG_NOT_SCOUTED, bg_prospect(bench.realm, ILYA,
                                               &(BgMarchPlan){BG_ATTACK, city_of(FOE), TROOPS(5)},
                                               &(BgProspect){0}));
    strike(ILYA, BG_SCOUT, FOE, 3);
    fake_city(FOE)->forces.free = TROOPS(80);
    assert_equal(weigh(BG_ATTACK, city_of(FOE), TROOPS(5)).learned_at,
                 told(ILYA, BG_CITY_SCOUTED)->at);
    assert_troops(script.defender.troops, TROOPS(30));
    script = (Script){BG_DEFENDER, TROOPS(1), TROOPS(6)};
    strike(ILYA, BG_ATTACK, FOE, 8);
    assert_equal(weigh(BG_ATTACK, city_of(FOE), TROOPS(5)).learned_at,
                 told(ILYA, BG_BATTLE_FOUGHT)->at);
    assert_troops(script.defender.troops, TROOPS(74));
    assert_that(TREATIES(standing, ILYA).enemies_beaten == 6 &&
                TREATIES(standing, FOE).enemies_beaten == 1);
}

TEST(an_attacker_with_less_than_a_tenth_learns_only_its_own_losses) {
    script = (Script){BG_DEFENDER, TROOPS(1), TROOPS(1)};
    strike(ILYA, BG_ATTACK, FOE, 2);
    const BgOutcome *battle = &BG_NEWS(BgFightNews, told(ILYA, BG_BATTLE_FOUGHT))->battle;
    assert_troops(battle->attacker.losses, TROOPS(1));
    assert_troops(battle->defender.troops, TROOPS(0));
    assert_that(battle->luck == BG_UNTOLD && battle->win_chance == BG_UNTOLD);
    assert_equal(TREATIES(standing, ILYA).enemies_beaten, 0);
    assert_refused(BG_NOT_SCOUTED, TREATIES(intel, ILYA, FOE, &(BgIntel){0}));
    assert_troops(BG_NEWS(BgFightNews, told(FOE, BG_BATTLE_FOUGHT))->battle.defender.troops,
                  TROOPS(30));
}

TEST(beaten_bandits_are_counted_apart) {
    script.enemy_losses = TROOPS(4, 3);
    dispatch(ILYA, BG_ATTACK, HOME_CAMP, TROOPS(30));
    run_leg(ILYA);
    assert_that(TREATIES(standing, ILYA).bandits_beaten == 7 &&
                TREATIES(standing, ILYA).enemies_beaten == 0);
}

TEST(any_march_that_is_coming_stops_a_restart) {
    const BgSection *section = bg_world_module.section;
    BgMarchId march = dispatch(ILYA, BG_ATTACK, city_of(FOE), TROOPS(5));
    assert_refused(BG_MARCHES_OUT, section->may_restart(bench.realm, FOE));
    assert_done(WORLD(recall, ILYA, march));
    assert_done(section->may_restart(bench.realm, FOE));
    dispatch(THIRD, BG_SCOUT, city_of(FOE), TROOPS(5));
    assert_refused(BG_MARCHES_OUT, section->may_restart(bench.realm, FOE));
}

TEST(a_full_memory_forgets_the_rival_met_longest_ago) {
    bench.balance.constants.rivals_kept = 2;
    strike(ILYA, BG_SCOUT, FOE, 10);
    strike(ILYA, BG_SCOUT, THIRD, 10);
    strike(ILYA, BG_SCOUT, FOE, 10);
    assert_done(TREATIES(intel, ILYA, THIRD, &(BgIntel){0}));
    strike(ILYA, BG_SCOUT, NEIGHBOUR, 10);
    assert_refused(BG_NOT_SCOUTED, TREATIES(intel, ILYA, THIRD, &(BgIntel){0}));
    assert_done(TREATIES(intel, ILYA, FOE, &(BgIntel){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(a_new_city_is_protected_for_72_hours_from_neighbours_too),
        ON_BENCH(protection_ends_on_sending_an_attack_or_scouts_at_a_human),
        ON_BENCH(a_city_three_levels_smaller_is_spared_unless_it_attacked_in_the_last_day),
        ON_BENCH(a_mate_is_neither_attacked_nor_scouted_and_conditions_hold_on_arrival),
        ON_BENCH(an_attack_takes_15_minutes_or_more_and_is_seen_coming),
        ON_BENCH(a_lost_defence_stops_new_attacks_for_8_hours_but_not_those_on_the_road),
        ON_BENCH(a_truce_ends_when_the_city_attacks_a_human),
        ON_BENCH(scouts_who_number_a_tenth_see_all_and_the_city_is_told_either_way),
        ON_BENCH(a_forecast_uses_the_last_thing_learned),
        ON_BENCH(an_attacker_with_less_than_a_tenth_learns_only_its_own_losses),
        ON_BENCH(beaten_bandits_are_counted_apart),
        ON_BENCH(any_march_that_is_coming_stops_a_restart),
        ON_BENCH(a_full_memory_forgets_the_rival_met_longest_ago),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
