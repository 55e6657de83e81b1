// Game time against the host's clock.
#include <string.h>
#include <unistd.h>

#include "server/client.h"
#include "server/served.h"

#define SECOND INT64_C(1000)
#define HOUR (3600 * SECOND)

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

TEST(it_goes_on_from_where_it_was_when_the_hosts_clock_steps_back) {
    start_at_speed(1);
    served.wall += 100 * SECOND;
    assert_equal(game_time(), 100);
    served.wall -= 2 * HOUR;
    assert_equal(game_time(), 100);
    served.wall += 5 * SECOND;
    assert_equal(game_time(), 105);
    restart_after(5 * SECOND);
    assert_equal(game_time(), 110);

    restart_after(-24 * HOUR);
    assert_equal(game_time(), 110);
    served.wall += SECOND;
    assert_equal(game_time(), 111);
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
        SERVED(it_goes_on_from_where_it_was_when_the_hosts_clock_steps_back),
        SERVED(dev_advance_is_for_good),
        SERVED(changing_between_a_real_and_a_manual_clock_makes_no_jump),
        SERVED(a_timer_fires_with_nobody_asking),
        SERVED(an_idle_server_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
