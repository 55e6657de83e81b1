// What an army meets: camps, nodes and cities.
#include "contracts/facts.h"
#include "modules/world/expedition.h"

static BgTurnReason last_reason(void) {
    return BG_NEWS(BgMarchNews, last_event(BG_MARCH_TURNED))->reason;
}

// Sends an army and runs the clock until it is home. Returns what it carried.
static BgGoods round_trip(BgMission mission, BgPoint tile, BgTroops troops) {
    dispatch(ILYA, mission, tile, troops);
    while (bg_march_count(bench.realm, ILYA) > 0) {
        run_leg(ILYA);
    }
    return BG_NEWS(BgMarchNews, last_event(BG_MARCH_TURNED))->cargo;
}

TEST(a_beaten_camp_is_gone_for_thirty_minutes) {
    BgTroops bandits = landmark_at(WILD_CAMP).troops;
    script.enemy_losses = TROOPS(15);
    round_trip(BG_ATTACK, WILD_CAMP, TROOPS(30));
    assert_troops(script.defender.troops, bandits);
    assert_equal(script.wall, 0);
    assert_equal(landmark_at(WILD_CAMP).back_at, 100 + 1800);
    bench_advance(1699);
    assert_troops(landmark_at(WILD_CAMP).troops, TROOPS(0));
    assert_not_sent(BG_NO_TARGET, ILYA, BG_ATTACK, WILD_CAMP, TROOPS(1));
    assert_equal(bg_facts(bg_refusal(bench.realm))->available_at, 1900);
    bench_advance(1);
    assert_troops(landmark_at(WILD_CAMP).troops, bandits);
    assert_equal(landmark_at(WILD_CAMP).back_at, BG_NEVER);
}

TEST(a_second_army_finds_the_camp_empty) {
    dispatch(ILYA, BG_ATTACK, WILD_CAMP, TROOPS(30));
    dispatch(ILYA, BG_ATTACK, WILD_CAMP, TROOPS(7, 0, 0, 1));
    bench_advance(BG_HOUR);
    assert_equal(script.battles, 1);
    assert_equal(last_reason(), BG_CAMP_EMPTY);
    assert_troops(BG_NEWS(BgMarchNews, last_event(BG_MARCH_RETURNED))->troops, TROOPS(7, 0, 0, 1));
    assert_goods(BG_NEWS(BgMarchNews, last_event(BG_MARCH_RETURNED))->cargo, GOODS(0));
    assert_equal(last_event(BG_MARCH_RETURNED)->at, 350);
}

TEST(a_camp_that_wins_is_whole_again_after_thirty_minutes) {
    script = (Script){BG_DEFENDER, TROOPS(6), TROOPS(5, 1)};
    assert_goods(round_trip(BG_ATTACK, WILD_CAMP, TROOPS(10)), GOODS(0));
    assert_called("return_units(1, 4)");
    round_trip(BG_ATTACK, WILD_CAMP, TROOPS(10));
    assert_troops(script.defender.troops, TROOPS(16, 3));
    bench_advance(1699);
    assert_troops(landmark_at(WILD_CAMP).troops, TROOPS(11, 2));
    bench_advance(1);
    assert_troops(landmark_at(WILD_CAMP).troops, TROOPS(21, 4));
}

TEST(an_army_that_falls_to_the_last_frees_its_slot_at_once) {
    script = (Script){BG_DEFENDER, TROOPS(1)};
    dispatch(ILYA, BG_ATTACK, WILD_CAMP, TROOPS(1));
    run_leg(ILYA);
    assert_called("return_units(1, 0)");
    assert_equal(bg_march_count(bench.realm, ILYA), 0);
    assert_equal(count_events(BG_BATTLE_FOUGHT), 1);
    assert_equal(bg_next_due(bench.realm), BG_NEVER);
}

TEST(loot_is_thirty_a_bandit_up_to_what_the_survivors_carry) {
    const struct {
        BgTroops sent;
        BgTroops lost;
        BgGoods loot;
    } cases[] = {
        {TROOPS(100), TROOPS(0), GOODS(150, 150, 150, 150, 150, 3)},
        {TROOPS(100), TROOPS(90), GOODS(40, 40, 40, 40, 40, 3)},
        {TROOPS(0, 0, 0, 9), TROOPS(0), GOODS([BG_CRYSTALS] = 3)},
        {TROOPS(0, 1), TROOPS(0), GOODS(4, 4, 3, 3, 3, 3)},
    };
    bench.balance.troops[BG_ARCHER].carries = 17;
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        script.losses = cases[i].lost;
        assert_goods(weigh(BG_ATTACK, WILD_CAMP, cases[i].sent).haul, cases[i].loot);
        assert_goods(round_trip(BG_ATTACK, WILD_CAMP, cases[i].sent), cases[i].loot);
        bench_advance(BG_HOUR);
    }
    script.winner = BG_DEFENDER;
    assert_goods(weigh(BG_ATTACK, WILD_CAMP, TROOPS(100)).haul, GOODS(0));
}

TEST(a_citys_first_camp_is_its_alone_until_beaten) {
    script.winner = BG_DEFENDER;
    dispatch(NEIGHBOUR, BG_ATTACK, NEIGHBOURS_CAMP, TROOPS(5));
    bench_advance(BG_HOUR);
    assert_not_sent(BG_PROTECTED, ILYA, BG_ATTACK, NEIGHBOURS_CAMP, TROOPS(5));
    script.winner = BG_ATTACKER;
    dispatch(NEIGHBOUR, BG_ATTACK, NEIGHBOURS_CAMP, TROOPS(5));
    bench_advance(BG_HOUR);
    assert_equal(landmark_at(NEIGHBOURS_CAMP).claimed.n, 0);
    assert_equal(landmark_at(HOME_CAMP).claimed.n, ILYA.n);
    round_trip(BG_ATTACK, NEIGHBOURS_CAMP, TROOPS(5));
    assert_equal(script.battles, 3);
}

static void assert_gathers(BgPoint tile, BgTroops troops, BgGoods haul, BgTime seconds,
                           BgTurnReason reason) {
    BgProspect prospect = weigh(BG_GATHER, tile, troops);
    assert_goods(prospect.haul, haul);
    assert_equal(prospect.gather_seconds, seconds);
    BgTime left_at = bg_now(bench.realm);
    assert_goods(round_trip(BG_GATHER, tile, troops), haul);
    assert_equal(bg_now(bench.realm) - left_at, seconds + 2 * prospect.seconds);
    assert_equal(last_reason(), reason);
}

TEST(an_army_gathers_for_four_hours) {
    assert_gathers(FOOD_NODE, TROOPS(1), GOODS([BG_FOOD] = 6), 4 * BG_HOUR, BG_TIME_UP);
    assert_gathers(METAL_NODE, TROOPS(11), GOODS([BG_METAL] = 17), 4 * BG_HOUR, BG_TIME_UP);
    bench_advance(BG_DAY);
    assert_equal(landmark_at(METAL_NODE).amount, 3574 - 17);
    static const BgFixed rates[BG_RESOURCES] = {1500000, 1500000, 1500000, 400000, 400000};
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        assert_equal(bench.balance.resources[resource].gather_per_hour, rates[resource]);
    }
}

TEST(an_army_leaves_when_it_is_full) {
    assert_gathers(FOOD_NODE, TROOPS(1, 0, 0, 9), GOODS([BG_FOOD] = 20), 4800, BG_LOADED_UP);
}

TEST(a_node_runs_dry_and_is_full_again_after_six_hours) {
    assert_gathers(FOOD_NODE, TROOPS(1000), GOODS([BG_FOOD] = 724), 1738, BG_NODE_DRY);
    BgTime full_at = last_event(BG_MARCH_TURNED)->at + 6 * BG_HOUR;
    bench_advance(full_at - 1 - bg_now(bench.realm));
    assert_equal(landmark_at(FOOD_NODE).amount, 0);
    assert_not_sent(BG_NO_TARGET, ILYA, BG_GATHER, FOOD_NODE, TROOPS(1));
    assert_equal(bg_facts(bg_refusal(bench.realm))->available_at, full_at);
    bench_advance(1);
    assert_gathers(FOOD_NODE, TROOPS(1), GOODS([BG_FOOD] = 6), 4 * BG_HOUR, BG_TIME_UP);
    assert_equal(landmark_at(FOOD_NODE).amount, 718);
}

TEST(an_army_that_comes_to_a_node_run_dry_turns_back) {
    dispatch(ILYA, BG_GATHER, FOOD_NODE, TROOPS(0, 0, 20000));
    dispatch(ILYA, BG_GATHER, FOOD_NODE, TROOPS(3));
    bench_advance(BG_HOUR);
    assert_equal(last_reason(), BG_NODE_DRY);
    assert_troops(BG_NEWS(BgMarchNews, last_event(BG_MARCH_RETURNED))->troops, TROOPS(3));
    assert_goods(BG_NEWS(BgMarchNews, last_event(BG_MARCH_RETURNED))->cargo, GOODS(0));
}

TEST(one_army_gathers_at_a_time_and_keeps_its_load_when_recalled) {
    BgMarchId march = dispatch(ILYA, BG_GATHER, FOOD_NODE, TROOPS(10));
    run_leg(ILYA);
    dispatch(NEIGHBOUR, BG_GATHER, FOOD_NODE, TROOPS(10));
    bench_advance(BG_HOUR);
    assert_equal(last_reason(), BG_NODE_TAKEN);
    assert_equal(first_march(ILYA).state, BG_GATHERING);
    assert_goods(first_march(ILYA).plan.cargo, GOODS([BG_FOOD] = 15));
    assert_that(landmark_at(FOOD_NODE).holder.n != 0 && landmark_at(FOOD_NODE).amount == 709);
    assert_done(WORLD(recall, ILYA, march));
    assert_that(landmark_at(FOOD_NODE).holder.n == 0 && landmark_at(FOOD_NODE).amount == 709);
    assert_equal(first_march(ILYA).arrives_at, bg_now(bench.realm) + 206);
    run_leg(ILYA);
    assert_called("add(1, food 15)");
}

TEST(a_neighbour_shows_its_defence_and_fights_with_it) {
    FakeCity *city = fake_city(NEIGHBOUR);
    city->forces = (BgForces){TROOPS(10, 4), TROOPS(5), TROOPS(100), TROOPS(100)};
    city->levels[BG_WALL] = 3;
    city->starving = true;
    assert_troops(landmark_at(NEIGHBOURS_CITY).troops, TROOPS(15, 4));
    assert_equal(landmark_at(NEIGHBOURS_CITY).wall, 3);
    assert_troops(landmark_at(HOME).troops, TROOPS(0));
    script = (Script){BG_DEFENDER, TROOPS(9), TROOPS(7)};
    assert_goods(round_trip(BG_ATTACK, NEIGHBOURS_CITY, TROOPS(10)), GOODS(0));
    assert_called("catch_up(2) was_starving_at(2, 83) ");
    assert_called("lose_defenders(2, 7)");
    assert_troops(script.defender.troops, TROOPS(15, 4));
    assert_that(script.wall == 3 && script.defender.starving);
    assert_equal(fake_stock(NEIGHBOUR, BG_WOOD), 500);
    assert_equal(count_events(BG_BATTLE_FOUGHT), 2);
    assert_equal(last_event(BG_BATTLE_FOUGHT)->player.n, NEIGHBOUR.n);
    assert_troops(BG_NEWS(BgFightNews, last_event(BG_BATTLE_FOUGHT))->wounded, TROOPS(3));
}

TEST(a_city_sees_who_is_coming_until_they_turn) {
    BgMarchId march = dispatch(ILYA, BG_ATTACK, NEIGHBOURS_CITY, TROOPS(10));
    bg_begin(bench.realm);
    BgList list = WORLD(incoming, NEIGHBOUR);
    assert_equal(list.count, 1);
    const BgIncoming *incoming = list.items;
    assert_that(incoming->player.n == ILYA.n && incoming->mission == BG_ATTACK);
    assert_tile(incoming->from, HOME);
    assert_equal(incoming->arrives_at, 83);
    assert_that(WORLD(recall, ILYA, march));
    assert_equal(WORLD(incoming, NEIGHBOUR).count, 0);
    bg_end(bench.realm, false);
}

TEST(plunder_is_half_of_what_is_above_a_fifth_of_the_cap) {
    const BgGoods stocks = GOODS(1000, 200, 203, 0, 500, 500);
    const struct {
        BgTroops troops;
        BgGoods plunder;
    } cases[] = {
        {TROOPS(100), GOODS(400, 0, 1, 0, 50)},
        {TROOPS(10), GOODS(149, 0, 1, 0, 50)},
        {TROOPS(0, 1), GOODS(7, 0, 1, 0, 7)},
        {TROOPS(0, 0, 0, 50), GOODS(0)},
    };
    fake_city(NEIGHBOUR)->caps.of[BG_GOLD] = 2000;
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        for (int resource = 0; resource < BG_RESOURCES; resource++) {
            fake_set_stock(NEIGHBOUR, resource, stocks.of[resource]);
        }
        bench_advance(BG_DAY);
        assert_goods(round_trip(BG_ATTACK, NEIGHBOURS_CITY, cases[i].troops), cases[i].plunder);
        for (int resource = 0; resource < BG_RESOURCES; resource++) {
            assert_equal(fake_stock(NEIGHBOUR, resource),
                         stocks.of[resource] - cases[i].plunder.of[resource]);
        }
    }
}

TEST(an_army_that_carries_nothing_is_not_sent_to_gather) {
    fake_city(ILYA)->forces.free.of[BG_SIEGE] = 5;
    assert_not_sent(BG_TOO_HEAVY, ILYA, BG_GATHER, METAL_NODE, TROOPS([BG_SIEGE] = 5));
    assert_equal(bg_facts(bg_refusal(bench.realm))->limit, 0);
    dispatch(ILYA, BG_GATHER, METAL_NODE, TROOPS([BG_INFANTRY] = 1, [BG_SIEGE] = 5));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_beaten_camp_is_gone_for_thirty_minutes),
        WORLD_TEST(a_second_army_finds_the_camp_empty),
        WORLD_TEST(a_camp_that_wins_is_whole_again_after_thirty_minutes),
        WORLD_TEST(an_army_that_falls_to_the_last_frees_its_slot_at_once),
        WORLD_TEST(loot_is_thirty_a_bandit_up_to_what_the_survivors_carry),
        WORLD_TEST(a_citys_first_camp_is_its_alone_until_beaten),
        WORLD_TEST(an_army_gathers_for_four_hours),
        WORLD_TEST(an_army_leaves_when_it_is_full),
        WORLD_TEST(a_node_runs_dry_and_is_full_again_after_six_hours),
        WORLD_TEST(an_army_that_comes_to_a_node_run_dry_turns_back),
        WORLD_TEST(one_army_gathers_at_a_time_and_keeps_its_load_when_recalled),
        WORLD_TEST(a_neighbour_shows_its_defence_and_fights_with_it),
        WORLD_TEST(a_city_sees_who_is_coming_until_they_turn),
        WORLD_TEST(plunder_is_half_of_what_is_above_a_fifth_of_the_cap),
        WORLD_TEST(an_army_that_carries_nothing_is_not_sent_to_gather),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
