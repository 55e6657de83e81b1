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

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED(a_view_shows_the_realm_as_it_stands_and_commands_wait_their_turn),
        SERVED(a_failed_commit_refuses_the_commands_that_wait),
        SERVED(so_does_a_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
