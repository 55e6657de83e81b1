// Transport and reinforcements between Circle-mates.
#include "modules/world/expedition.h"

#define HOST PLAYER(3)
#define FOE PLAYER(4)
#define HOSTS_CITY (WORLD(site, HOST).tile)

static BgPlayerId found_mate(void) {
    BgPlayerId player = bench_city(BG_WITH_KIT);
    fake_city(player)->circle.n = 1;
    fake_city(player)->levels[BG_TOWN_HALL] = 3;
    return player;
}

// ILYA and HOST are mates, at Town Hall 3 and past their protection.
static int set_up(void **state) {
    expedition_set_up(state);
    found_mate();
    *fake_city(ILYA) = *fake_city(HOST);
    bench_city(BG_WITH_KIT);
    bench_advance(72 * BG_HOUR);
    return 0;
}

static BgMarchId reinforce(int32_t soldiers) {
    BgMarchId march = dispatch(ILYA, BG_REINFORCE, HOSTS_CITY, TROOPS(soldiers));
    bench_advance(BG_HOUR);
    return march;
}

static void transport(BgGoods cargo) {
    assert_done(WORLD(start_march, ILYA,
                      &(BgMarchPlan){BG_TRANSPORT, HOSTS_CITY, TROOPS(30), cargo},
                      &(BgMarchId){0}));
}

static int32_t guests(void) {
    int32_t count = 0;
    TRANSACT(count = WORLD(guests, HOST).count);
    return count;
}

static void assert_no_aid(BgCode code, BgPlayerId from, BgPlayerId to) {
    assert_not_sent(code, from, BG_REINFORCE, WORLD(site, to).tile, TROOPS(5));
    assert_not_sent(code, from, BG_TRANSPORT, WORLD(site, to).tile, TROOPS(5), GOODS(5));
}

TEST(aid_needs_mates_who_are_both_past_protection_and_at_town_hall_3) {
    assert_no_aid(BG_NOT_MATES, ILYA, FOE);
    assert_no_aid(BG_NOT_MATES, ILYA, NEIGHBOUR);
    BgPlayerId newcomer = found_mate();
    assert_no_aid(BG_PROTECTED, ILYA, newcomer);
    assert_no_aid(BG_PROTECTED, newcomer, ILYA);
    fake_city(HOST)->levels[BG_TOWN_HALL] = 2;
    assert_no_aid(BG_TOWN_HALL_TOO_LOW, ILYA, HOST);
    assert_no_aid(BG_TOWN_HALL_TOO_LOW, HOST, ILYA);
}

TEST(cargo_is_what_the_city_has_and_the_soldiers_carry_but_no_crystals) {
    assert_not_sent(BG_WRONG_CARGO, ILYA, BG_TRANSPORT, HOSTS_CITY, TROOPS(5));
    assert_not_sent(BG_WRONG_CARGO, ILYA, BG_TRANSPORT, HOSTS_CITY, TROOPS(5),
                    GOODS([BG_CRYSTALS] = 1));
    assert_not_sent(BG_TOO_HEAVY, ILYA, BG_TRANSPORT, HOSTS_CITY, TROOPS(5), GOODS(50, 51));
    assert_not_sent(BG_NOT_ENOUGH, ILYA, BG_TRANSPORT, HOSTS_CITY, TROOPS(50), GOODS(501));
    assert_not_sent(BG_OUT_OF_RANGE, ILYA, BG_REINFORCE, HOSTS_CITY, TROOPS(5), GOODS(1));
}

TEST(a_transport_is_paid_on_sending_and_both_are_told_what_the_cap_cut) {
    fake_set_stock(HOST, BG_WOOD, 900);
    transport(GOODS(400, 200));
    assert_called("pay(1, wood 400, food 200)");
    run_leg(ILYA);
    assert_called("catch_up(3) add(3, wood 400, food 200)");
    assert_equal(count_events(BG_CARGO_DELIVERED), 2);
    const BgEvent *event = last_event(BG_CARGO_DELIVERED);
    assert_that(event->player.n == HOST.n && BG_NEWS(BgVisitNews, event)->sender.n == ILYA.n);
    assert_goods(BG_NEWS(BgVisitNews, event)->stored, GOODS(100, 200));
    assert_goods(BG_NEWS(BgVisitNews, event)->lost, GOODS(300));
    run_leg(ILYA);
    assert_equal(fake_stock(ILYA, BG_WOOD), 100);
}

TEST(aid_for_one_who_has_left_the_circle_turns_back_whole) {
    transport(GOODS(400));
    dispatch(ILYA, BG_REINFORCE, HOSTS_CITY, TROOPS(7));
    fake_city(HOST)->circle.n = 0;
    bench_advance(BG_HOUR);
    assert_equal(BG_NEWS(BgMarchNews, last_event(BG_MARCH_TURNED))->reason, BG_NO_LONGER_MATES);
    assert_called("return_units(1, 30) add(1, wood 400)");
    assert_called("return_units(1, 7)");
    assert_equal(fake_stock(HOST, BG_WOOD), 500);
}

TEST(guests_stay_until_recalled) {
    BgMarchId march = reinforce(20);
    bench_advance(30 * BG_DAY);
    assert_that(guests() == 1 && first_march(ILYA).state == BG_STATIONED);
    assert_refused(BG_UNKNOWN_MARCH, WORLD(recall, NEIGHBOUR, march));
    assert_done(WORLD(recall, ILYA, march));
    assert_that(guests() == 0 && last_event(BG_VISITORS_CHANGED)->player.n == HOST.n);
    assert_equal(first_march(ILYA).arrives_at, bg_now(bench.realm) + first_march(ILYA).seconds);
}

TEST(guests_go_home_when_either_leaves_the_circle) {
    for (BgPlayerId leaver = ILYA; leaver.n <= HOST.n; leaver.n += 2) {
        reinforce(20);
        TRANSACT(WORLD(ties_broken, leaver));
        assert_equal(guests(), 1);
        fake_city(leaver)->circle.n = 0;
        TRANSACT(WORLD(ties_broken, leaver));
        assert_that(guests() == 0 && first_march(ILYA).reason == BG_NO_LONGER_MATES);
        run_leg(ILYA);
        fake_city(leaver)->circle.n = 1;
    }
}

TEST(guests_share_the_hosts_hunger_and_the_losses_and_their_owner_is_told_once) {
    reinforce(40);
    reinforce(20);
    fake_city(HOST)->starving = true;
    script = (Script){BG_DEFENDER, TROOPS(9), TROOPS(18)};
    dispatch(FOE, BG_ATTACK, HOSTS_CITY, TROOPS(50));
    run_leg(FOE);
    assert_troops(script.defender.troops, TROOPS(90));
    assert_true(script.defender.starving);
    assert_called(
        "lose_defenders(3, 6) catch_up(1) lose_guests(1, 8) catch_up(1) lose_guests(1, 4)");
    assert_equal(count_events(BG_BATTLE_FOUGHT), 3);
    const BgEvent *event = last_event(BG_BATTLE_FOUGHT);
    assert_equal(event->player.n, ILYA.n);
    assert_troops(BG_NEWS(BgFightNews, event)->own_losses, TROOPS(12));
    assert_troops(BG_NEWS(BgFightNews, event)->wounded, TROOPS(6));
    assert_that(TREATIES(standing, ILYA).enemies_beaten == 6 &&
                TREATIES(standing, HOST).enemies_beaten == 3);
    assert_equal(TREATIES(standing, HOST).truce_until, BG_NEVER);
}

TEST(guests_who_all_fall_free_their_slot_and_only_the_host_is_plundered) {
    reinforce(20);
    fake_city(ILYA)->starving = true;
    script.enemy_losses = TROOPS(50);
    dispatch(FOE, BG_ATTACK, HOSTS_CITY, TROOPS(500));
    run_leg(FOE);
    assert_false(script.defender.starving);
    assert_that(guests() == 0 && bg_march_count(bench.realm, ILYA) == 0);
    assert_that(fake_stock(HOST, BG_WOOD) == 350 && fake_stock(ILYA, BG_WOOD) == 500);
    assert_equal(TREATIES(standing, ILYA).truce_until, BG_NEVER);
}

TEST(a_city_holds_no_more_defenders_than_one_side_of_a_battle) {
    assert_not_sent(BG_TOO_MANY_SOLDIERS, ILYA, BG_REINFORCE, HOSTS_CITY,
                    TROOPS(BG_MAX_SOLDIERS - 29));
    dispatch(ILYA, BG_REINFORCE, HOSTS_CITY, TROOPS(BG_MAX_SOLDIERS - 30));
    reinforce(1);
    assert_that(guests() == 1 &&
                BG_NEWS(BgMarchNews, last_event(BG_MARCH_TURNED))->reason == BG_HOST_FULL);
}

TEST(guests_who_no_longer_fit_go_home_before_a_battle_or_a_count) {
    script.winner = BG_DEFENDER;
    for (BgMission mission = BG_ATTACK; mission <= BG_SCOUT; mission += BG_SCOUT) {
        fake_city(HOST)->forces.free = TROOPS(30);
        reinforce(BG_MAX_SOLDIERS - 30);
        fake_city(HOST)->forces.free = TROOPS(31);
        dispatch(FOE, mission, HOSTS_CITY, TROOPS(20000));
        run_leg(FOE);
        assert_equal(first_march(ILYA).reason, BG_HOST_FULL);
        BgIntel intel;
        assert_done(TREATIES(intel, FOE, HOST, &intel));
        assert_troops(intel.troops, TROOPS(31));
        bench_advance(BG_HOUR);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(aid_needs_mates_who_are_both_past_protection_and_at_town_hall_3),
        ON_BENCH(cargo_is_what_the_city_has_and_the_soldiers_carry_but_no_crystals),
        ON_BENCH(a_transport_is_paid_on_sending_and_both_are_told_what_the_cap_cut),
        ON_BENCH(aid_for_one_who_has_left_the_circle_turns_back_whole),
        ON_BENCH(guests_stay_until_recalled),
        ON_BENCH(guests_go_home_when_either_leaves_the_circle),
        ON_BENCH(guests_share_the_hosts_hunger_and_the_losses_and_their_owner_is_told_once),
        ON_BENCH(guests_who_all_fall_free_their_slot_and_only_the_host_is_plundered),
        ON_BENCH(a_city_holds_no_more_defenders_than_one_side_of_a_battle),
        ON_BENCH(guests_who_no_longer_fit_go_home_before_a_battle_or_a_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
