#include <stdio.h>
#include <string.h>

#include "core/random.h"
#include "core/toy.h"
#include "support/stored.h"

static int set_up(void **state) {
    (void)state;
    open_toy();
    return 0;
}

static void set_alarm(BgTime due, int64_t subject) {
    TRANSACT(bg_schedule(realm, &alarms, ILYA, due, subject));
}

static bool fill(void *context, const BgPackedRow *row) {
    return bg_fill_row(context, row);
}

static void reload(void) {
    Stored stored = {0};
    assert_true(bg_visit_rows(realm, stored_put, &stored));
    open_toy();
    assert_true(stored_rows(realm, &stored, fill, realm));
    stored_free(&stored);
}

TEST(a_real_hour_is_3600_times_the_speed) {
    assert_equal(bg_real_seconds(realm, BG_HOUR), 3600);
    BgSettings settings = bg_default_settings();
    settings.speed = 12;
    bench_open_with(NULL, settings);
    assert_equal(bg_real_seconds(bench.realm, 5 * 60), BG_HOUR);
}

TEST(timers_run_at_their_own_time_in_order_of_due_then_of_scheduling) {
    set_alarm(20, 1);
    set_alarm(10, CHAINING_ALARM);
    set_alarm(10, 2);
    set_alarm(31, 3);
    bench_advance(30);
    assert_string_equal(recorded_calls(), "902@10 2@10 7@10 1@20 ");
    assert_that(bg_now(realm) == 30 && bg_next_due(realm) == 31);
    const BgEvent *event = last_event(BG_TIME_ADVANCED);
    assert_that(BG_NEWS(BgTimeNews, event)->from == 0 && event->at == 30 && watch.event_count == 1);
}

TEST(many_timers_keep_their_order_through_cancels_rollbacks_and_a_reload) {
    BgRandom random = bg_random(1, 1, 0);
    BgTime dues[500];
    for (int i = 0; i < 500; i++) {
        dues[i] = bg_random_between(&random, 0, 60);
        TRANSACT(bg_schedule(realm, &alarms, PLAYER(1 + i % 7), dues[i], i));
        int victim = (int)bg_random_between(&random, 0, i);
        bool keep = i % 3 == 0;
        bg_begin(realm);
        bg_unschedule(realm, &alarms, PLAYER(1 + victim % 7), victim);
        bg_end(realm, keep);
        dues[victim] = keep ? BG_NEVER : dues[victim];
        if (i == 250) {
            reload();
        }
    }
    static char expected[8192];
    for (int due = 0; due <= 60; due++) {
        for (int i = 0; i < 500; i++) {
            if (dues[i] == due) {
                snprintf(strchr(expected, '\0'), 32, "%d@%d ", i, due);
            }
        }
    }
    bench_advance(60);
    assert_string_equal(recorded_calls(), expected);
}

TEST(a_timer_that_fails_is_undone_parked_and_reported_and_the_rest_go_on) {
    set_alarm(1, REFUSING_ALARM);
    set_alarm(2, FAULTING_ALARM);
    set_alarm(3, 3);
    bench_advance(5);
    assert_equal(take_failures(), 2);
    assert_string_equal(watch.failed, "alarms");
    assert_that(number(REFUSING_ALARM) == BG_NONE && number(FAULTING_ALARM) == BG_NONE);
    assert_equal(number(3), 3);
    reload();
    bench_advance(5);
    assert_string_equal(recorded_calls(), "");
    assert_true(bg_timer_for(realm, &alarms, ILYA, REFUSING_ALARM)->parked);
    TRANSACT(bg_unschedule(realm, &alarms, ILYA, REFUSING_ALARM));
    assert_equal(bg_count(realm, &alarms, ILYA), 1);
}

TEST(a_timer_that_runs_short_of_memory_stays_due) {
    set_alarm(1, 1);
    watch.failing_allocation = watch.allocations + 1;
    assert_false(bg_advance(realm, 5));
    assert_that(bg_now(realm) == 0 && bg_next_due(realm) == 1);
    bench_advance(5);
    assert_equal(number(1), 1);
}

TEST(advancing_can_stop_after_some_timers) {
    set_alarm(1, 1);
    set_alarm(2, 2);
    set_alarm(2, 3);
    assert_true(bg_advance_some(realm, 100, 2));
    assert_that(bg_now(realm) == 2 && number(3) == BG_NONE);
    set_alarm(100, 4);
    assert_true(bg_advance_some(realm, 100, 1));
    assert_that(bg_now(realm) == 2 && number(3) == 3);
    assert_true(bg_advance_some(realm, 200, 1));
    assert_that(bg_now(realm) == 200 && number(4) == 4);
}

TEST(the_clock_never_runs_back_nor_past_the_end_of_time) {
    bench_advance(10);
    set_alarm(10, 1);
    forget_events();
    assert_true(bg_advance(realm, 9));
    assert_false(bg_advance(realm, BG_NEVER));
    assert_that(bg_now(realm) == 10 && number(1) == BG_NONE);
    bench_advance(0);
    assert_that(number(1) == 1 && watch.event_count == 0);
    assert_faults(bg_schedule(realm, &alarms, ILYA, 9, 1));
    assert_faults(bg_advance(realm, 11));
}

TEST(rows_and_their_timers_must_match) {
    TRANSACT(put_number(4, 0));
    assert_refused(BG_DAMAGED_SAVE, bg_timers_match(realm, &alarms, &numbers, ILYA));
    set_alarm(1, 4);
    assert_done(bg_timers_match(realm, &alarms, &numbers, ILYA));
    set_alarm(1, 5);
    TRANSACT(put_number(6, 0));
    assert_refused(BG_DAMAGED_SAVE, bg_timers_match(realm, &alarms, &numbers, ILYA));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(a_real_hour_is_3600_times_the_speed),
        ON_BENCH(timers_run_at_their_own_time_in_order_of_due_then_of_scheduling),
        ON_BENCH(many_timers_keep_their_order_through_cancels_rollbacks_and_a_reload),
        ON_BENCH(a_timer_that_fails_is_undone_parked_and_reported_and_the_rest_go_on),
        ON_BENCH(a_timer_that_runs_short_of_memory_stays_due),
        ON_BENCH(advancing_can_stop_after_some_timers),
        ON_BENCH(the_clock_never_runs_back_nor_past_the_end_of_time),
        ON_BENCH(rows_and_their_timers_must_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
