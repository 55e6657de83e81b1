// Game time against the host's clock.
#include <string.h>
#include <unistd.h>

#include "server/client.h"
#include "server/host/accounts.h"
#include "server/served.h"

#define SECOND INT64_C(1000)
#define HOUR (3600 * SECOND)
#define YEAR (HOUR * 24 * 365)

static void start_at_speed(int speed) {
    served.options.manual_clock = false;
    served.options.wishes.speed = speed;
    served_start();
    sign_up("Ilya");
}

static void restart_after(int64_t downtime) {
    assert_that(served_stop());
    served.wall += downtime;
    served_start();
}

TEST(game_time_is_real_time_times_the_speed_and_runs_on_while_down) {
    start_at_speed(12);
    served.wall += 10 * SECOND + 500;
    assert_equal(game_time(), 126);
    restart_after(HOUR);
    assert_equal(game_time(), 126 + 12 * 3600);
}

TEST(a_season_that_ends_while_the_server_is_down_is_decided_at_its_time) {
    served.options.wishes.season = 2;
    served.options.catch_up_hours = 48;
    start_at_speed(1);
    restart_after(24 * HOUR);
    assert_equal(ask("views/season", "", NULL), 200);
    assert_contains(heard, "\"act\":\"raids\"");
    restart_after(30 * HOUR);
    assert_equal(ask("views/chronicle", "", NULL), 200);
    assert_contains(heard, "{\"at\":172800,\"deed\":\"fallen\"");
    assert_contains(heard, "\"rank\":1,\"player\":1,\"name\":\"Ilya\"");
}

// Returns once the server has seen the step and stored it.
static void step_calendar(int64_t step) {
    int64_t commits = metric("commits_total");
    served.step += step;
    await(metric("commits_total") > commits);
}

static int64_t invitation_expiry(void) {
    assert_equal(ask("moderation/invitations", "", NULL), 200);
    return number_after("\"expires\":");
}

static int64_t calendar_seconds(void) {
    return (served.wall + served.step) / SECOND;
}

static void grant_and_invite(void) {
    served_admin("{\"act\":\"grant\",\"arguments\":{},\"whom\":\"Ilya\"}");
    assert_equal(ask("moderation/create_invitation", "", "{'seconds':86400}"), 200);
    assert_equal(number_after("\"expires\":"), calendar_seconds() + 86400);
}

TEST(a_step_of_the_calendar_moves_nothing_now_or_after_a_restart) {
    start_at_speed(1);
    grant_and_invite();
    const int64_t steps[] = {YEAR, -2 * YEAR, YEAR - served.wall, served.wall};
    int64_t passed = 0;
    for (int i = 0; i < BG_COUNT_OF(steps); i++) {
        step_calendar(steps[i]);
        served.wall += 5 * SECOND;
        assert_equal(game_time(), passed += 5);
        restart_after(5 * SECOND);
        assert_equal(game_time(), passed += 5);
        assert_equal(invitation_expiry(), calendar_seconds() + 86400 - passed);
    }
    served.wall += 24 * HOUR;
    assert_equal(ask("moderation/invitations", "", NULL), 200);
    assert_that(!strstr(heard, "expires"));
}

TEST(a_step_just_before_a_stop_is_not_played_either) {
    start_at_speed(1);
    served.step += HOUR;
    restart_after(SECOND);
    assert_equal(game_time(), 1);
}

TEST(a_start_under_an_earlier_calendar_goes_on_from_where_it_was) {
    start_at_speed(1);
    served.wall += 100 * SECOND;
    assert_that(served_stop());
    served.step = -YEAR;
    served_start();
    assert_equal(game_time(), 100);
    step_calendar(YEAR);
    served.wall += SECOND;
    assert_equal(game_time(), 101);
}

TEST(a_downtime_or_a_suspension_counts_only_up_to_the_limit) {
    served.options.catch_up_hours = 48;
    start_at_speed(12);
    restart_after(7 * 24 * HOUR);
    assert_equal(game_time(), 48 * BG_HOUR);
    restart_after(SECOND);
    assert_equal(game_time(), 48 * BG_HOUR + 12);
    served.wall += YEAR;
    assert_equal(game_time(), 96 * BG_HOUR + 12);
    restart_after(SECOND);
    assert_equal(game_time(), 96 * BG_HOUR + 24);
    served.options.catch_up_hours = 0;
    restart_after(HOUR);
    assert_equal(game_time(), 96 * BG_HOUR + 24);
}

// A standby takes over by the same steps.
TEST(so_does_the_time_until_a_lost_realm_is_loaded_again) {
    served.options.catch_up_hours = 48;
    start_at_speed(12);
    served.disk = DISK_FAILS;
    assert_equal(ask("commands/dev_advance", "", "{'seconds':1}"), 503);
    served.wall += 7 * 24 * HOUR;
    served.disk = DISK_WORKS;
    await(ask("/healthz", "", NULL) == 200);
    assert_equal(game_time(), 48 * BG_HOUR);
}

TEST(so_tokens_outlive_a_start_a_year_ahead_even_while_the_clock_stands) {
    served.options.catch_up_hours = 48;
    served_start();
    sign_up("Ilya");
    restart_after(YEAR);
    assert_equal(ask("account/tokens", "", NULL), 200);
    assert_equal(number_after("\"issued\":"), calendar_seconds() - YEAR / SECOND);
    assert_equal(number_after("\"expires\":"), calendar_seconds() + BG_TOKEN_LIFE);
}

TEST(the_hours_of_an_idle_realm_are_not_taken_for_downtime) {
    served.options.catch_up_hours = 4;
    start_at_speed(1);
    for (int i = 0; i < 2; i++) {
        int64_t commits = metric("commits_total");
        served.wall += 3 * HOUR;
        await(metric("commits_total") > commits);
    }
    // As after a crash, nothing of the stop is stored.
    served.disk = DISK_FAILS;
    assert_that(!served_stop());
    served.disk = DISK_WORKS;
    served_start();
    assert_equal(game_time(), 6 * BG_HOUR);
}

TEST(dev_advance_is_for_good) {
    start_at_speed(1);
    assert_equal(ask("commands/dev_advance", "", "{'seconds':1000}"), 200);
    served.wall += SECOND;
    assert_equal(game_time(), 1001);
    restart_after(SECOND);
    assert_equal(game_time(), 1002);
}

TEST(changing_between_a_real_and_a_manual_clock_makes_no_jump) {
    start_at_speed(1);
    served.wall += 50 * SECOND;
    served.options.manual_clock = true;
    restart_after(HOUR);
    served.wall += HOUR;
    assert_equal(game_time(), 50);
    assert_equal(ask("commands/dev_advance", "", "{'seconds':7}"), 200);

    served.options.manual_clock = false;
    restart_after(HOUR);
    assert_equal(game_time(), 57);
    served.wall += SECOND;
    assert_equal(game_time(), 58);
}

TEST(a_timer_fires_with_nobody_asking) {
    start_at_speed(3600);
    assert_equal(ask("commands/upgrade", "", "{'building':1}"), 200);
    int stream = open_stream();
    served.wall += SECOND;
    assert_that(hear_until(stream, "event: town_hall_level_changed\n"));
    assert_that(!strstr(heard, "time_advanced"));

    assert_equal(ask("commands/dev_advance", "", "{'seconds':5}"), 200);
    assert_that(hear_until(stream, "event: time_advanced\n") && hear_until(stream, "}"));
    assert_string_equal(heard, "data: {\"at\":3605,\"from\":3600}");
}

TEST(an_idle_server_writes_nothing) {
    start_at_speed(1);
    open_stream();
    int commits = served.commits;
    served.wall += HOUR;
    // Long enough for the server's own tick to see the new time.
    usleep(1300 * 1000);
    assert_equal(ask("/healthz", "", NULL), 200);
    assert_equal(metric("game_seconds"), 0);
    assert_equal(served.commits, commits);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED(game_time_is_real_time_times_the_speed_and_runs_on_while_down),
        SERVED(a_step_of_the_calendar_moves_nothing_now_or_after_a_restart),
        SERVED(a_season_that_ends_while_the_server_is_down_is_decided_at_its_time),
        SERVED(a_step_just_before_a_stop_is_not_played_either),
        SERVED(a_start_under_an_earlier_calendar_goes_on_from_where_it_was),
        SERVED(a_downtime_or_a_suspension_counts_only_up_to_the_limit),
        SERVED(so_does_the_time_until_a_lost_realm_is_loaded_again),
        SERVED(so_tokens_outlive_a_start_a_year_ahead_even_while_the_clock_stands),
        SERVED(the_hours_of_an_idle_realm_are_not_taken_for_downtime),
        SERVED(dev_advance_is_for_good),
        SERVED(changing_between_a_real_and_a_manual_clock_makes_no_jump),
        SERVED(a_timer_fires_with_nobody_asking),
        SERVED(an_idle_server_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
