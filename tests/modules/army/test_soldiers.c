// Where each soldier is: free, in the garrison, on a march or wounded.
#include "contracts/facts.h"
#include "modules/army/barracks.h"
#include "modules/army/module.h"

static BgMarchId dispatch(BgTroops troops) {
    BgMarchId march = {0};
    TRANSACT(march.n = bg_next_id(bench.realm, BG_MARCH_IDS));
    assert_done(ARMY(take_for_march, ILYA, march, troops));
    return march;
}

static BgTroops lose(BgTroops losses) {
    BgTroops wounded;
    assert_done(ARMY(lose_defenders, ILYA, losses, &wounded));
    return wounded;
}

static void assert_told_once(void) {
    assert_equal(count_events(BG_TROOPS_CHANGED), 1);
    assert_equal(last_event(BG_TROOPS_CHANGED)->player.n, ILYA.n);
    assert_equal(last_event(BG_TROOPS_CHANGED)->at, bg_now(bench.realm));
    forget_events();
}

TEST(the_kit_is_thirty_infantry) {
    assert_troops(forces().free, TROOPS(30));
    assert_equal(bg_forces_total(forces()), 30);
    assert_equal(ARMY(totals, ILYA).granted, 30);
    assert_equal(bg_forces_total(ARMY(troops, bench_city(BG_WITHOUT_KIT))), 0);
}

TEST(added_troops_are_free_up_to_the_limit) {
    assert_done(ARMY(add_troops, ILYA, BG_CAVALRY, 5));
    assert_told_once();
    assert_troops(forces().free, TROOPS(30, 0, 5));
    assert_equal(ARMY(totals, ILYA).granted, 35);
    dispatch(TROOPS(10));
    lose(TROOPS(10));
    assert_done(ARMY(train, ILYA, BG_INFANTRY, 2, &(BgOrderId){0}));
    assert_refused(BG_TOO_MANY_SOLDIERS, ARMY(add_troops, ILYA, BG_SIEGE, 100000 - 31));
    assert_done(ARMY(add_troops, ILYA, BG_SIEGE, 100000 - 32));
    assert_refused(BG_TOO_MANY_SOLDIERS, ARMY(train, ILYA, BG_INFANTRY, 1, &(BgOrderId){0}));
}

TEST(ten_in_the_garrison_leave_twenty_to_march) {
    assert_done(ARMY(set_garrison, ILYA, BG_INFANTRY, 10));
    assert_told_once();
    assert_equal(bg_forces_total(forces()), 30);
    assert_refused(BG_NOT_ENOUGH_TROOPS, ARMY(take_for_march, ILYA, (BgMarchId){1}, TROOPS(21)));
    assert_equal(bg_facts(bg_refusal(bench.realm))->limit, 20);
    dispatch(TROOPS(20));
    assert_troops(forces().garrison, TROOPS(10));
    assert_equal(bg_forces_total(forces()), 30);
}

TEST(the_garrison_is_set_to_a_total) {
    dispatch(TROOPS(5));
    assert_done(ARMY(set_garrison, ILYA, BG_INFANTRY, 25));
    assert_done(ARMY(set_garrison, ILYA, BG_INFANTRY, 4));
    assert_troops(forces().free, TROOPS(21));
    assert_refused(BG_NOT_ENOUGH_TROOPS, ARMY(set_garrison, ILYA, BG_INFANTRY, 26));
    assert_refused(BG_OUT_OF_RANGE, ARMY(set_garrison, ILYA, BG_INFANTRY, -1));
}

TEST(only_free_soldiers_are_dismissed_and_for_no_refund) {
    assert_done(ARMY(set_garrison, ILYA, BG_INFANTRY, 10));
    forget_events();
    assert_refused(BG_NOT_ENOUGH_TROOPS, ARMY(dismiss, ILYA, BG_INFANTRY, 21));
    assert_done(ARMY(dismiss, ILYA, BG_INFANTRY, 20));
    assert_told_once();
    assert_string_equal(recorded_calls(), "soldiers_dismissed(1, 20) ");
    assert_equal(bg_forces_total(forces()), 10);
}

TEST(a_city_that_is_behind_cannot_be_changed) {
    fake_city(ILYA)->behind = true;
    assert_faults(ARMY(add_troops, ILYA, BG_INFANTRY, 1));
}

TEST(free_and_garrison_share_losses_in_proportion) {
    assert_done(ARMY(set_garrison, ILYA, BG_INFANTRY, 10));
    forget_events();
    assert_troops(lose(TROOPS(9)), TROOPS(4));
    assert_told_once();
    assert_troops(forces().free, TROOPS(14));
    assert_troops(forces().garrison, TROOPS(7));
    assert_equal(ARMY(totals, ILYA).fallen, 5);
    assert_refused(BG_NOT_ENOUGH_TROOPS, ARMY(lose_defenders, ILYA, TROOPS(22), &(BgTroops){0}));
}

TEST(no_split_gains_or_drops_a_soldier) {
    for (int32_t garrison = 0; garrison <= 30; garrison++) {
        for (int32_t losses = 0; losses <= 30; losses++) {
            bg_begin(bench.realm);
            assert_that(ARMY(set_garrison, ILYA, BG_INFANTRY, garrison));
            assert_that(ARMY(lose_defenders, ILYA, TROOPS(losses), &(BgTroops){0}));
            int32_t from_garrison = garrison - forces().garrison.of[BG_INFANTRY];
            assert_in_range(from_garrison, losses * garrison / 30,
                            bg_divide_up(losses * garrison, 30));
            assert_in_range(forces().free.of[BG_INFANTRY], 0, 30 - garrison);
            assert_equal(bg_forces_total(forces()) + ARMY(totals, ILYA).fallen, 30);
            bg_end(bench.realm, false);
        }
    }
}

TEST(a_fraction_is_lost_at_home_only) {
    assert_done(ARMY(add_troops, ILYA, BG_ARCHER, 7));
    dispatch(TROOPS(10));
    BgTroops wounded;
    assert_done(ARMY(lose_fraction, ILYA, BG_ONE / 2, &wounded));
    assert_troops(wounded, TROOPS(5, 1));
    assert_troops(forces().free, TROOPS(10, 4));
    assert_done(ARMY(lose_fraction, ILYA, -BG_ONE, &wounded));
    assert_troops(forces().free, TROOPS(10, 4));
    assert_done(ARMY(lose_fraction, ILYA, 2 * BG_ONE, &wounded));
    assert_troops(forces().free, TROOPS(0));
    assert_troops(forces().marching, TROOPS(10));
}

TEST(the_wounded_are_free_again_after_four_hours) {
    assert_troops(lose(TROOPS(1)), TROOPS(0));
    assert_equal(ARMY(healed_at, ILYA), BG_NEVER);
    lose(TROOPS(6));
    lose(TROOPS(5));
    bench_advance(100);
    lose(TROOPS(8));
    assert_equal(ARMY(healed_at, ILYA), 4 * BG_HOUR);
    assert_done(bench_check());
    bench_advance(4 * BG_HOUR - 101);
    assert_troops(forces().wounded, TROOPS(9));
    forget_events();
    fake_city(ILYA)->behind = true;
    bench_advance(1);
    assert_told_once();
    assert_troops(forces().free, TROOPS(15));
    assert_equal(ARMY(healed_at, ILYA), 4 * BG_HOUR + 100);
    bench_advance(100);
    assert_troops(forces().free, TROOPS(19));
    assert_troops(forces().wounded, TROOPS(0));
}

TEST(a_march_goes_out_loses_some_and_returns) {
    BgMarchId march = dispatch(TROOPS(12));
    assert_told_once();
    dispatch(TROOPS(1));
    assert_equal(ARMY(troops_in_marches, ILYA), 13);
    forget_events();
    assert_done(ARMY(lose_on_march, ILYA, march, TROOPS(3)));
    assert_told_once();
    BgTroops units;
    assert_done(ARMY(march_units, ILYA, march, &units));
    assert_troops(units, TROOPS(9));
    assert_done(ARMY(return_units, ILYA, march, TROOPS(7)));
    assert_told_once();
    assert_troops(forces().free, TROOPS(24));
    assert_troops(forces().wounded, TROOPS(0));
    assert_equal(ARMY(troops_in_marches, ILYA), 1);
    assert_equal(ARMY(totals, ILYA).fallen, 5);
}

TEST(sending_is_all_or_nothing) {
    BgMarchId march = {1};
    assert_refused(BG_NOT_ENOUGH_TROOPS, ARMY(take_for_march, ILYA, march, TROOPS(10, 1)));
    assert_refused(BG_OUT_OF_RANGE, ARMY(take_for_march, ILYA, march, TROOPS(10, -1)));
    assert_refused(BG_NO_TROOPS, ARMY(take_for_march, ILYA, march, TROOPS(0)));
    assert_equal(watch.event_count, 0);
    assert_done(ARMY(take_for_march, ILYA, march, TROOPS(30)));
}

TEST(an_unknown_march_or_anothers_is_refused) {
    BgMarchId march = dispatch(TROOPS(5));
    BgPlayerId other = bench_city(BG_WITH_KIT);
    assert_refused(BG_UNKNOWN_MARCH, ARMY(return_units, ILYA, (BgMarchId){7}, TROOPS(5)));
    assert_refused(BG_UNKNOWN_MARCH, ARMY(return_units, other, march, TROOPS(5)));
    assert_refused(BG_UNKNOWN_MARCH, ARMY(lose_on_march, other, march, TROOPS(1)));
    assert_refused(BG_UNKNOWN_MARCH, ARMY(march_units, other, march, &(BgTroops){0}));
}

TEST(a_second_return_and_a_reused_id_are_refused) {
    BgMarchId march = dispatch(TROOPS(5));
    assert_refused(BG_MARCH_REUSED, ARMY(take_for_march, ILYA, march, TROOPS(5)));
    assert_done(ARMY(return_units, ILYA, march, TROOPS(5)));
    assert_refused(BG_UNKNOWN_MARCH, ARMY(return_units, ILYA, march, TROOPS(5)));
    assert_refused(BG_MARCH_REUSED, ARMY(take_for_march, ILYA, march, TROOPS(5)));
    assert_equal(bg_forces_total(forces()), 30);
}

TEST(more_than_were_sent_neither_return_nor_fall) {
    BgMarchId march = dispatch(TROOPS(5));
    assert_refused(BG_NOT_ENOUGH_TROOPS, ARMY(return_units, ILYA, march, TROOPS(6)));
    assert_refused(BG_NOT_ENOUGH_TROOPS, ARMY(return_units, ILYA, march, TROOPS(4, 1)));
    assert_refused(BG_NOT_ENOUGH_TROOPS, ARMY(lose_on_march, ILYA, march, TROOPS(6)));
    assert_refused(BG_OUT_OF_RANGE, ARMY(lose_on_march, ILYA, march, TROOPS(-1)));
}

TEST(mending_frees_the_soldiers_of_a_march_that_world_has_lost) {
    dispatch(TROOPS(5));
    assert_done(bg_army_module.section->mend(bench.realm, ILYA));
    assert_troops(forces().marching, TROOPS(5));
    fake_city(ILYA)->lost_marches = true;
    assert_refused(BG_DAMAGED_SAVE, bench_check());
    assert_done(bg_army_module.section->mend(bench.realm, ILYA));
    assert_troops(forces().free, TROOPS(30));
    assert_done(bench_check());
}

TEST(half_of_the_fallen_guests_are_wounded_and_heal_at_home) {
    BgMarchId march = dispatch(TROOPS(20));
    BgTroops wounded;
    assert_refused(BG_NOT_ENOUGH_TROOPS, ARMY(lose_guests, ILYA, march, TROOPS(21), &wounded));
    assert_refused(BG_UNKNOWN_MARCH, ARMY(lose_guests, ILYA, (BgMarchId){9}, TROOPS(1), &wounded));
    forget_events();
    assert_done(ARMY(lose_guests, ILYA, march, TROOPS(7), &wounded));
    assert_told_once();
    assert_troops(wounded, TROOPS(3));
    assert_troops(forces().marching, TROOPS(13));
    assert_troops(forces().wounded, TROOPS(3));
    bench_advance(4 * BG_HOUR);
    assert_troops(forces().free, TROOPS(13));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARMY_TEST(the_kit_is_thirty_infantry),
        ARMY_TEST(added_troops_are_free_up_to_the_limit),
        ARMY_TEST(ten_in_the_garrison_leave_twenty_to_march),
        ARMY_TEST(the_garrison_is_set_to_a_total),
        ARMY_TEST(only_free_soldiers_are_dismissed_and_for_no_refund),
        ARMY_TEST(a_city_that_is_behind_cannot_be_changed),
        ARMY_TEST(free_and_garrison_share_losses_in_proportion),
        ARMY_TEST(no_split_gains_or_drops_a_soldier),
        ARMY_TEST(a_fraction_is_lost_at_home_only),
        ARMY_TEST(the_wounded_are_free_again_after_four_hours),
        ARMY_TEST(a_march_goes_out_loses_some_and_returns),
        ARMY_TEST(half_of_the_fallen_guests_are_wounded_and_heal_at_home),
        ARMY_TEST(sending_is_all_or_nothing),
        ARMY_TEST(an_unknown_march_or_anothers_is_refused),
        ARMY_TEST(a_second_return_and_a_reused_id_are_refused),
        ARMY_TEST(more_than_were_sent_neither_return_nor_fall),
        ARMY_TEST(mending_frees_the_soldiers_of_a_march_that_world_has_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
