// What every march shares: sending, the road, recall, homecoming and events.
#include "contracts/facts.h"
#include "modules/world/expedition.h"
#include "modules/world/module.h"

TEST(a_march_goes_straight_at_its_slowest_speed) {
    static const int32_t per_tile[BG_TROOP_TYPES] = {20, 18, 10, 35};
    static const int32_t carries[BG_TROOP_TYPES] = {20, 15, 35, 0};
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        BgTroops troops = {0};
        troops.of[troop] = 3;
        assert_equal(weigh(BG_ATTACK, WILD_CAMP, troops).seconds, 5 * per_tile[troop]);
        assert_equal(weigh(BG_ATTACK, WILD_CAMP, troops).carries, 3 * carries[troop]);
    }
    assert_equal(weigh(BG_ATTACK, WILD_CAMP, TROOPS(0, 1, 99)).seconds, 90);
    // √5 × 20 is 44.7.
    assert_equal(weigh(BG_ATTACK, HOME_CAMP, TROOPS(1)).seconds, 45);
}

TEST(slots_grow_at_town_hall_4_7_and_10) {
    static const int32_t slots[] = {2, 2, 2, 3, 3, 3, 4, 4, 4, 5};
    for (int32_t level = 1; level <= BG_MAX_LEVEL; level++) {
        fake_city(ILYA)->levels[BG_TOWN_HALL] = level;
        assert_equal(WORLD(march_slots, ILYA), slots[level - 1]);
        while (bg_march_count(bench.realm, ILYA) < slots[level - 1]) {
            dispatch(ILYA, BG_ATTACK, WILD_CAMP, TROOPS(1));
        }
        assert_not_sent(BG_NO_SLOT, ILYA, BG_ATTACK, WILD_CAMP, TROOPS(1));
        assert_equal(bg_facts(bg_refusal(bench.realm))->limit, slots[level - 1]);
    }
}

TEST(a_march_needs_a_soldier_and_a_fit_target) {
    assert_not_sent(BG_NO_TROOPS, ILYA, BG_ATTACK, HOME_CAMP, TROOPS(0));
    assert_not_sent(BG_OUT_OF_RANGE, ILYA, BG_ATTACK, HOME_CAMP, TROOPS(1), GOODS(5));
    assert_not_sent(BG_OFF_MAP, ILYA, BG_ATTACK, {256, 3}, TROOPS(1));
    assert_not_sent(BG_NO_TARGET, ILYA, BG_ATTACK, {129, 128}, TROOPS(1));
    assert_not_sent(BG_NO_TARGET, ILYA, BG_ATTACK, {0, 0}, TROOPS(1));
    assert_not_sent(BG_NO_TARGET, ILYA, BG_ATTACK, HOME, TROOPS(1));
    assert_not_sent(BG_WRONG_MISSION, ILYA, BG_ATTACK, METAL_NODE, TROOPS(1));
    assert_not_sent(BG_WRONG_MISSION, ILYA, BG_GATHER, HOME_CAMP, TROOPS(1));
    assert_not_sent(BG_WRONG_MISSION, ILYA, BG_GATHER, NEIGHBOURS_CITY, TROOPS(1));
    assert_string_equal(recorded_calls(), "");
}

TEST(a_send_that_army_refuses_leaves_nothing) {
    script.army_refuses = true;
    assert_not_sent(BG_NOT_ENOUGH_TROOPS, ILYA, BG_ATTACK, NEIGHBOURS_CITY, TROOPS(1));
    assert_equal(watch.event_count, 0);
    assert_equal(bg_next_due(bench.realm), BG_NEVER);
    script.army_refuses = false;
    assert_equal(dispatch(ILYA, BG_ATTACK, HOME_CAMP, TROOPS(1)).n, 1);
}

static BgMarchNews news(int position, BgEventKind kind, BgTime at) {
    const BgEvent *event = &watch.events[position];
    assert_string_equal(event->kind->name, kind->name);
    assert_equal(event->at, at);
    assert_equal(event->player.n, ILYA.n);
    return *BG_NEWS(BgMarchNews, event);
}

TEST(each_event_has_its_own_time_and_the_marchs_id) {
    dispatch(NEIGHBOUR, BG_GATHER, FOOD_NODE, TROOPS(1));
    bench_advance(1000);
    forget_events();
    script.losses = TROOPS(2);
    BgMarchId march = dispatch(ILYA, BG_ATTACK, WILD_CAMP, TROOPS(12));
    bench_advance(BG_HOUR);
    const BgMarchNews all[] = {news(0, BG_MARCH_STARTED, 1000), news(1, BG_MARCH_ARRIVED, 1100),
                               news(3, BG_MARCH_TURNED, 1100), news(4, BG_MARCH_RETURNED, 1200)};
    for (int i = 0; i < BG_COUNT_OF(all); i++) {
        assert_that(all[i].march.n == march.n && all[i].mission == BG_ATTACK);
        assert_that(all[i].target.kind == BG_CAMP && all[i].target.level == 3);
        assert_tile(all[i].tile, WILD_CAMP);
        assert_troops(all[i].troops, TROOPS(i < 2 ? 12 : 10));
        assert_equal(all[i].reason, i < 2 ? BG_NOT_TURNED : BG_FOUGHT);
        assert_equal(all[i].cargo.of[BG_WOOD], i < 2 ? 0 : 40);
    }
    news(2, BG_BATTLE_FOUGHT, 1100);
    const BgFightNews *fight = BG_NEWS(BgFightNews, &watch.events[2]);
    assert_that(fight->march.n == march.n && fight->battle_id.n == 1);
    assert_equal(fight->attacker.n, ILYA.n);
    assert_troops(fight->battle.attacker.losses, TROOPS(2));
    assert_goods(fight->loot, all[3].cargo);
}

TEST(cargo_reaches_the_stores_only_at_home_and_the_cut_is_told) {
    BgMarchId march = dispatch(ILYA, BG_ATTACK, HOME_CAMP, TROOPS(20));
    assert_that(WORLD(has_march, ILYA, march) && !WORLD(has_march, NEIGHBOUR, march));
    fake_set_stock(ILYA, BG_WOOD, 990);
    bench_advance(89);
    assert_equal(count_calls("add("), 0);
    forget_calls();
    bench_advance(1);
    assert_string_equal(recorded_calls(),
                        "catch_up(1) return_units(1, 20) "
                        "add(1, wood 60, food 60, stone 60, metal 60, gold 60, crystals 1) ");
    assert_goods(BG_NEWS(BgMarchNews, last_event(BG_MARCH_RETURNED))->cargo,
                 GOODS(10, 60, 60, 60, 60, 1));
    assert_goods(BG_NEWS(BgMarchNews, last_event(BG_MARCH_RETURNED))->lost, GOODS(50));
    assert_that(!WORLD(has_march, ILYA, march));
    assert_equal(bg_march_count(bench.realm, ILYA), 0);
}

TEST(a_recall_turns_it_round_where_it_is) {
    BgMarchId march = dispatch(ILYA, BG_ATTACK, WILD_CAMP, TROOPS(5));
    bench_advance(70);
    assert_refused(BG_UNKNOWN_MARCH, WORLD(recall, NEIGHBOUR, march));
    assert_done(WORLD(recall, ILYA, march));
    assert_equal(BG_NEWS(BgMarchNews, last_event(BG_MARCH_TURNED))->reason, BG_RECALLED);
    BgMarch back = first_march(ILYA);
    assert_that(back.state == BG_RETURNING && back.since == 70 && back.seconds == 100);
    assert_equal(back.arrives_at, 140);
    assert_refused(BG_ALREADY_RETURNING, WORLD(recall, ILYA, march));
    bench_advance(BG_HOUR);
    assert_refused(BG_UNKNOWN_MARCH, WORLD(recall, ILYA, march));
    assert_equal(count_calls("return_units(1, 5)"), 1);
    assert_equal(script.battles + count_events(BG_MARCH_ARRIVED), 0);
}

TEST(a_march_recalled_at_the_gate_is_home_at_once) {
    BgMarchId march = dispatch(ILYA, BG_ATTACK, WILD_CAMP, TROOPS(5));
    assert_done(WORLD(recall, ILYA, march));
    bench_advance(0);
    assert_called("return_units(1, 5)");
}

TEST(more_than_twenty_minutes_on_the_road_tire) {
    for (int32_t over = 0; over <= 1; over++) {
        bench.balance.troops[BG_INFANTRY].seconds_per_tile = 240 + over;
        assert_equal(weigh(BG_ATTACK, WILD_CAMP, TROOPS(5)).tired, over);
        dispatch(ILYA, BG_ATTACK, WILD_CAMP, TROOPS(5));
        bench_advance(2 * BG_HOUR);
        assert_equal(script.battles, over + 1);
        assert_equal(script.attacker.tired, over);
    }
}

TEST(hunger_is_asked_for_the_battles_own_time) {
    dispatch(ILYA, BG_ATTACK, WILD_CAMP, TROOPS(5));
    fake_city(ILYA)->starving = true;
    bench_advance(BG_DAY);
    assert_called("catch_up(1) was_starving_at(1, 100)");
    assert_that(script.attacker.starving && !script.defender.starving);
    assert_that(weigh(BG_ATTACK, WILD_CAMP, TROOPS(5)).starving);
}

TEST(a_battles_seed_comes_from_the_secret_and_the_march) {
    dispatch(ILYA, BG_GATHER, METAL_NODE, TROOPS(5));
    BgMarchId march = dispatch(ILYA, BG_ATTACK, WILD_CAMP, TROOPS(5));
    bench_advance(100);
    assert_that(script.seed == bg_secret_seed(bench.realm, march.n));
    assert_that(script.seed != bg_secret_seed(bench.realm, march.n - 1));
}

TEST(an_army_whose_target_is_gone_turns_back_whole) {
    dispatch(ILYA, BG_ATTACK, WILD_CAMP, TROOPS(5));
    bench.balance.constants.camp_density = 0;
    bench_advance(200);
    assert_equal(BG_NEWS(BgMarchNews, last_event(BG_MARCH_TURNED))->reason, BG_TARGET_GONE);
    assert_called("return_units(1, 5)");
    assert_equal(script.battles, 0);
}

TEST(so_does_one_whose_node_now_holds_something_else) {
    const BgPoint tile = {130, 120};
    assert_equal(landmark_at(tile).target.resource, BG_GOLD);
    dispatch(ILYA, BG_GATHER, tile, TROOPS(5));
    bench.balance.constants.both_deposits_share = BG_ONE;
    assert_equal(landmark_at(tile).target.resource, BG_METAL);
    run_leg(ILYA);
    assert_equal(BG_NEWS(BgMarchNews, last_event(BG_MARCH_TURNED))->reason, BG_TARGET_GONE);
}

TEST(no_city_starts_over_with_a_march_out_or_coming) {
    bool (*may_restart)(BgRealm *, BgPlayerId) = bg_world_module.section->may_restart;
    dispatch(ILYA, BG_ATTACK, NEIGHBOURS_CITY, TROOPS(5));
    assert_refused(BG_MARCHES_OUT, may_restart(bench.realm, NEIGHBOUR));
    run_leg(ILYA);
    assert_done(may_restart(bench.realm, NEIGHBOUR));
    assert_refused(BG_MARCHES_OUT, may_restart(bench.realm, ILYA));
    run_leg(ILYA);
    assert_done(may_restart(bench.realm, ILYA));
}

TEST(mending_drops_the_marches_that_army_has_lost) {
    dispatch(ILYA, BG_GATHER, METAL_NODE, TROOPS(5));
    dispatch(ILYA, BG_ATTACK, NEIGHBOURS_CITY, TROOPS(5));
    run_leg(ILYA);
    fake_city(ILYA)->lost_marches = true;
    assert_refused(BG_DAMAGED_SAVE, bench_check());
    assert_done(bg_world_module.section->mend(bench.realm, ILYA) && bench_check());
    assert_that(landmark_at(METAL_NODE).holder.n == 0);
    assert_equal(bg_next_due(bench.realm), BG_NEVER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_march_goes_straight_at_its_slowest_speed),
        WORLD_TEST(slots_grow_at_town_hall_4_7_and_10),
        WORLD_TEST(a_march_needs_a_soldier_and_a_fit_target),
        WORLD_TEST(a_send_that_army_refuses_leaves_nothing),
        WORLD_TEST(each_event_has_its_own_time_and_the_marchs_id),
        WORLD_TEST(cargo_reaches_the_stores_only_at_home_and_the_cut_is_told),
        WORLD_TEST(a_recall_turns_it_round_where_it_is),
        WORLD_TEST(a_march_recalled_at_the_gate_is_home_at_once),
        WORLD_TEST(more_than_twenty_minutes_on_the_road_tire),
        WORLD_TEST(hunger_is_asked_for_the_battles_own_time),
        WORLD_TEST(a_battles_seed_comes_from_the_secret_and_the_march),
        WORLD_TEST(an_army_whose_target_is_gone_turns_back_whole),
        WORLD_TEST(so_does_one_whose_node_now_holds_something_else),
        WORLD_TEST(no_city_starts_over_with_a_march_out_or_coming),
        WORLD_TEST(mending_drops_the_marches_that_army_has_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
