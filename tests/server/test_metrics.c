#include <unistd.h>

#include "server/client.h"
#include "server/served.h"
#include "server/stopwatch.h"

static int ask_as(const char *version, const char *headers) {
    int line = dial();
    say(line, "GET /metrics HTTP/%s\r\n%s\r\n", version, headers);
    return hear(line);
}

TEST(local_ones_are_read_by_this_machine_and_through_no_proxy_that_shows) {
    served_start();
    assert_equal(ask_as("1.1", "Host: 127.0.0.1:8080\r\n"), 200);
    assert_equal(ask_as("1.1", "Host: [::1]:8080\r\n"), 200);
    assert_equal(ask_as("1.1", "Host: localhost:8080\r\n"), 200);
    assert_equal(ask_as("1.0", "Host: 127.0.0.1:8080\r\n"), 403);
    assert_equal(ask_as("1.1", "Host: localhost.realm.test\r\n"), 403);
    assert_equal(ask_as("1.1", ""), 403);
    assert_equal(ask("/metrics", "Forwarded: for=192.0.2.1\r\n", NULL), 403);
    assert_problem(begin("/metrics", "X-Forwarded-For: 127.0.0.1\r\n", NULL), 403,
                   "--metrics open");
}

TEST(they_can_be_opened_or_turned_off) {
    served.options.metrics = BG_METRICS_OPEN;
    served_start();
    assert_equal(ask("/metrics", "X-Forwarded-For: 192.0.2.1\r\n", NULL), 200);
    served_stop();
    served.options.metrics = BG_METRICS_OFF;
    served_start();
    assert_problem(begin("/metrics", "", NULL), 404, "--metrics HOST:PORT");
    assert_equal(ask("/healthz", "", NULL), 200);
}

TEST(a_player_is_online_while_any_of_their_streams_is_open) {
    served_start();
    sign_up("Ilya");
    int first = open_stream();
    int second = open_stream();
    sign_up("Alyosha");
    assert_equal(metric("players_online"), 1);
    open_stream();
    hang_up(first);
    await(metric("streams") == 2);
    assert_equal(metric("players_online"), 2);
    hang_up(second);
    await(metric("players_online") == 1);
}

TEST(a_requests_time_includes_its_wait_for_the_disk) {
    served_start();
    sign_up("Ilya");
    assert_equal(ask("views/city", "", NULL), 200);
    int before = served.commits;
    served.disk = DISK_STALLS;
    int line = begin("commands/set_workers", "", "{'job':'farmer','count':3}");
    await(served.commits > before);
    usleep(60000);
    served.disk = DISK_WORKS;
    assert_equal(hear(line), 200);
    assert_equal(metric("request_seconds_count{kind=\"view\"}"), 1);
    assert_equal(metric("request_seconds_bucket{kind=\"command\",le=\"0.05\"}"), 0);
    assert_equal(metric("request_seconds_bucket{kind=\"command\",le=\"+Inf\"}"), 1);
    assert_equal(metric("commit_seconds_count"), metric("commits_total"));
    assert_that(metric("commit_seconds_bucket{le=\"0.05\"}") < metric("commits_total"));
}

TEST(a_timer_that_is_run_late_shows_as_lag) {
    served.options.manual_clock = false;
    served_start();
    sign_up("Ilya");
    assert_equal(ask("commands/upgrade", "", "{'building':1}"), 200);
    assert_equal(ask("views/city", "", NULL), 200);
    served.wall += (number_after("\"done_at\":") - number_after("{\"now\":") + 4) * 1000;
    await(metric("timer_lag_seconds_count") == 1);
    assert_equal(metric("timer_lag_seconds_sum"), 4);
}

TEST(the_daily_backups_age_and_failures_are_told) {
    static BgBackupHealth health;
    served.options.backups = &health;
    served_start();
    assert_equal(metric("backup_failures_total"), 0);
    assert_that(!strstr(heard, "backup_age_seconds"));
    health.good_at = bg_microseconds() - 3 * BG_DAY * INT64_C(1000000);
    health.has_one = true;
    health.failures = 3;
    assert_equal(metric("backup_age_seconds") / BG_DAY, 3);
    assert_equal(metric("backup_failures_total"), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED(local_ones_are_read_by_this_machine_and_through_no_proxy_that_shows),
        SERVED(they_can_be_opened_or_turned_off),
        SERVED(a_player_is_online_while_any_of_their_streams_is_open),
        SERVED(a_requests_time_includes_its_wait_for_the_disk),
        SERVED(a_timer_that_is_run_late_shows_as_lag),
        SERVED(the_daily_backups_age_and_failures_are_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
