// The slot, new cities, starting over and the reset.
#include <string.h>

#include "contracts/facts.h"
#include "core/players.h"
#include "modules/save/toys.h"

static BgPlayerId ilya;

static int set_up(void **state) {
    (void)state;
    begin_game();
    ilya = found("Ilya");
    set_coins(&purse_table, ilya, 1);
    set_coins(&fame_table, ilya, 2);
    set_coins(&account_table, ilya, 3);
    forget_events();
    forget_calls();
    return 0;
}

TEST(a_new_city_gets_its_kit_and_its_event_once) {
    BgPlayerId alyosha = found("Alyosha");
    assert_equal(coins(&purse_table, alyosha), 100);
    assert_equal(last_event(BG_NEW_GAME_STARTED)->player.n, alyosha.n);
    set_coins(&purse_table, alyosha, 0);
    assert_done(save->save(realm) && save->load(realm) && save->load(realm));
    assert_equal(coins(&purse_table, alyosha), 0);
    assert_equal(count_events(BG_NEW_GAME_STARTED), 1);
    assert_equal(count_calls("start("), 1);
}

TEST(a_city_that_is_refused_leaves_no_player) {
    char too_long[BG_NAME_SIZE + 1] = {0};
    memset(too_long, 'a', BG_NAME_SIZE);
    const char *const names[] = {"", "\xD0", too_long};
    for (int i = 0; i < BG_COUNT_OF(names); i++) {
        assert_refused(BG_BAD_NAME, save->found_city(realm, names[i], false, &(BgPlayerId){0}));
    }
    toys.full = true;
    assert_refused(BG_MAP_FULL, save->found_city(realm, "Alyosha", false, &(BgPlayerId){0}));
    toys.full = false;
    assert_equal(found(too_long + 1).n, 2);
    assert_string_equal(bg_player(realm, PLAYER(2))->name, too_long + 1);
}

TEST(a_slot_is_saved_loaded_and_erased) {
    assert_false(save->has_save(realm));
    assert_done(save->save(realm));
    assert_true(save->has_save(realm));
    open_toys();
    assert_done(save->load(realm));
    assert_true(BG_NEWS(BgLoadedNews, last_event(BG_GAME_LOADED))->had_save);
    assert_equal(coins(&purse_table, ilya), 1);
    assert_done(save->erase(realm));
    assert_false(save->has_save(realm));
    assert_equal(coins(&purse_table, ilya), 1);
}

TEST(loading_with_no_save_begins_a_new_game_and_still_says_loaded) {
    assert_done(save->load(realm));
    assert_false(BG_NEWS(BgLoadedNews, last_event(BG_GAME_LOADED))->had_save);
    assert_null(bg_player(realm, ilya));
    assert_string_equal(recorded_calls(), "open ");
}

TEST(a_slots_failure_is_passed_on) {
    assert_done(save->save(realm));
    toys.broken_slot = true;
    assert_refused(BG_CANNOT_STORE, save->save(realm));
    assert_refused(BG_CANNOT_STORE, save->load(realm));
    assert_refused(BG_CANNOT_STORE, save->erase(realm));
}

TEST(a_restart_renews_one_city_and_keeps_what_outlives_it) {
    BgPlayerId alyosha = found("Alyosha");
    set_coins(&purse_table, alyosha, 5);
    assert_equal(save->restart_at(realm, ilya), 0);
    assert_done(save->restart(realm, ilya));
    assert_that(coins(&purse_table, ilya) == 100 && coins(&purse_table, alyosha) == 5);
    assert_that(coins(&fame_table, ilya) == 2 && coins(&account_table, ilya) == 3);
    assert_string_equal(bg_player(realm, ilya)->name, "Ilya");
    assert_equal(last_event(BG_NEW_GAME_STARTED)->player.n, ilya.n);
}

TEST(a_restart_waits_for_every_section_and_for_seven_real_days) {
    toys.marching = true;
    assert_refused(BG_MARCHES_OUT, save->restart(realm, ilya));
    toys.marching = false;
    assert_done(save->restart(realm, ilya) && save->save(realm));
    memcpy(strstr(toys.slot.bytes, "\"speed\":1"), "\"speed\":3", sizeof "\"speed\":3" - 1);
    assert_done(save->load(realm));
    bench_advance(21 * BG_DAY - 1);
    assert_refused(BG_RESTART_TOO_SOON, save->restart(realm, ilya));
    assert_equal(bg_facts(bg_refusal(realm))->available_at, 21 * BG_DAY);
    bench_advance(1);
    assert_done(save->restart(realm, ilya));
    assert_equal(save->restart_at(realm, ilya), 42 * BG_DAY);
}

TEST(a_reset_renews_every_section_but_keeps_the_roster_the_clock_and_accounts) {
    BgPlayerId alyosha = found("Alyosha");
    assert_done(save->restart(realm, alyosha));
    bench_advance(50);
    forget_events();
    forget_calls();
    assert_done(save->reset_all(realm));
    assert_string_equal(recorded_calls(), "open start(1) start(2) ");
    assert_that(coins(&purse_table, ilya) == 100 && coins(&fame_table, ilya) == BG_NONE);
    assert_that(coins(&account_table, ilya) == 3 && bg_now(realm) == 50);
    assert_equal(save->restart_at(realm, alyosha), 0);
    assert_that(watch.events[0].kind == BG_GAME_RESET);
    assert_that(count_events(BG_GAME_RESET) == 1 && count_events(BG_NEW_GAME_STARTED) == 2);
    assert_done(save->check(realm));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(a_new_city_gets_its_kit_and_its_event_once),
        ON_BENCH(a_city_that_is_refused_leaves_no_player),
        ON_BENCH(a_slot_is_saved_loaded_and_erased),
        ON_BENCH(loading_with_no_save_begins_a_new_game_and_still_says_loaded),
        ON_BENCH(a_slots_failure_is_passed_on),
        ON_BENCH(a_restart_renews_one_city_and_keeps_what_outlives_it),
        ON_BENCH(a_restart_waits_for_every_section_and_for_seven_real_days),
        ON_BENCH(a_reset_renews_every_section_but_keeps_the_roster_the_clock_and_accounts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
