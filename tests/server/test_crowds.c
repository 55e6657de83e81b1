// Timers that fall due in a crowd: the server goes on answering, and no command overtakes them.
#include <string.h>

#include "server/client.h"
#include "server/served.h"

#define SPAN BG_HOUR
#define ADVANCE "commands/dev_advance"
#define ONE_SECOND "{'seconds':1}"

// Slices wait for the writer, so a stalled disk holds the crowd part of the way through. Returns
// the line of a command that came meanwhile.
static int fall_behind(void) {
    served.options.manual_clock = false;
    served.options.wishes.bots = 500;
    served_start();
    sign_up("Ilya");
    served.disk = DISK_STALLS;
    served.wall += SPAN * 1000;
    int command = begin(ADVANCE, "", ONE_SECOND);
    assert_that(is_silent(command));
    await(metric("game_seconds") > 0);
    return command;
}

TEST(a_view_shows_the_realm_as_it_stands_and_commands_wait_their_turn) {
    int first = fall_behind();
    hang_up(begin("commands/build", "", "{'type':'house','x':2,'y':2}"));
    int view = begin("views/city", "", NULL);
    await(metric("held_bytes") > 0);
    int second = begin(ADVANCE, "", ONE_SECOND);
    assert_that(is_silent(second));
    assert_that(metric("game_seconds") < SPAN);
    assert_equal(metric("commands_total"), 0);

    served.disk = DISK_WORKS;
    assert_equal(hear(view), 200);
    assert_that(number_after("{\"now\":") < SPAN);
    assert_equal(hear(first), 200);
    assert_equal(number_after("{\"now\":"), SPAN + 1);
    assert_equal(hear(second), 200);
    assert_equal(number_after("{\"now\":"), SPAN + 2);
}

TEST(a_failed_commit_refuses_the_commands_that_wait) {
    int command = fall_behind();
    served.disk = DISK_FAILS;
    assert_equal(hear(command), 503);
    served.disk = DISK_WORKS;
    await(ask("/healthz", "", NULL) == 200);
    assert_equal(game_time(), SPAN);
}

TEST(so_does_a_stop) {
    int command = fall_behind();
    served_interrupt();
    assert_equal(hear(command), 503);
    served.disk = DISK_WORKS;
    assert_that(served_stop());
}

#define MONTH "{'seconds':2592000}"

// A month of 1,000 bots takes far longer than any of these tests waits.
static int begin_a_long_jump(void) {
    served.options.wishes.bots = 1000;
    served_start();
    sign_up("Ilya");
    int jump = begin(ADVANCE, "", MONTH);
    await(metric("game_seconds") > 0);
    return jump;
}

TEST(a_long_dev_advance_leaves_the_server_answering_and_heeds_a_stop) {
    int jump = begin_a_long_jump();
    assert_equal(ask("/healthz", "", NULL), 200);
    int64_t reached = game_time();
    assert_in_range(reached, 1, 30 * BG_DAY - 1);
    assert_that(served_stop());
    assert_equal(hear(jump), 503);
    served_start();
    assert_in_range(game_time(), reached, 30 * BG_DAY - 1);
}

TEST(a_failed_commit_refuses_a_jump_too) {
    int jump = begin_a_long_jump();
    served.disk = DISK_FAILS;
    assert_equal(hear(jump), 503);
    served.disk = DISK_WORKS;
    await(ask("/healthz", "", NULL) == 200);
    int64_t reached = game_time();
    assert_equal(ask(ADVANCE, "", ONE_SECOND), 200);
    assert_equal(number_after("{\"now\":"), reached + 1);
}

TEST(a_jump_in_slices_is_one_command_with_one_event) {
    const char *key = "Idempotency-Key: once\r\n";
    served.options.manual_clock = false;
    served.options.wishes.bots = 500;
    served_start();
    sign_up("Ilya");
    int stream = open_stream();
    int lines[] = {begin(ADVANCE, key, "{'seconds':21600}"),
                   begin(ADVANCE, key, "{'seconds':21600}")};
    for (int i = 0; i < BG_COUNT_OF(lines); i++) {
        assert_equal(hear(lines[i]), 200);
        assert_equal(number_after("{\"now\":"), 21600);
    }
    assert_that(hear_until(stream, "event: time_advanced\n") && hear_until(stream, "}"));
    assert_string_equal(heard, "data: {\"at\":21600,\"from\":0}");
    served.wall += 1000;
    assert_equal(game_time(), 21601);
}

TEST(a_long_downtime_is_caught_up_in_slices_too) {
    served.options.manual_clock = false;
    served.options.wishes.bots = 1000;
    served_start();
    sign_up("Ilya");
    assert_that(served_stop());
    served.wall += INT64_C(1000) * 365 * BG_DAY;
    served_start();
    assert_equal(ask("/healthz", "", NULL), 200);
    int64_t reached = metric("game_seconds");
    await(metric("game_seconds") > reached);
    assert_that(metric("game_seconds") < 365 * BG_DAY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED(a_view_shows_the_realm_as_it_stands_and_commands_wait_their_turn),
        SERVED(a_failed_commit_refuses_the_commands_that_wait),
        SERVED(so_does_a_stop),
        SERVED(a_long_dev_advance_leaves_the_server_answering_and_heeds_a_stop),
        SERVED(a_failed_commit_refuses_a_jump_too),
        SERVED(a_jump_in_slices_is_one_command_with_one_event),
        SERVED(a_long_downtime_is_caught_up_in_slices_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
