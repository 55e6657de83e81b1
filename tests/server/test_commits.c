// Nobody hears of a change before it is on disk, and a disk that fails loses nothing answered.
#include <string.h>

#include "server/client.h"
#include "server/served.h"

#define HOUSE "{'type':'house','x':2,'y':2}"
#define KEY "Idempotency-Key: one\r\n"

// Returns the line of a command whose commit has begun and does not end.
static int build_on_a_stalled_disk(void) {
    int commits = served.commits;
    served.disk = DISK_STALLS;
    int line = begin("commands/build", KEY, HOUSE);
    await(served.commits > commits);
    return line;
}

static int begin_held(const char *path, const char *body) {
    int64_t held = metric("held_bytes");
    int line = begin(path, "", body);
    await(metric("held_bytes") > held);
    return line;
}

static bool has_house(void) {
    assert_equal(ask("views/city", "", NULL), 200);
    return strstr(heard, "\"type\":\"house\"") != NULL;
}

static void start_as_ilya(void) {
    served_start();
    sign_up("Ilya");
}

TEST(replies_views_refusals_and_events_wait_for_the_commit) {
    start_as_ilya();
    int stream = open_stream();
    int command = build_on_a_stalled_disk();
    int view = begin_held("views/city", NULL);
    int refusal = begin_held("commands/build", HOUSE);
    int repeat = begin("commands/build", KEY, HOUSE);
    assert_that(is_silent(command) && is_silent(view) && is_silent(refusal) && is_silent(repeat));
    assert_that(is_silent(stream));

    served.disk = DISK_WORKS;
    assert_equal(hear(command), 200);
    assert_equal(hear(repeat), 200);
    assert_equal(hear(refusal), 409);
    assert_equal(hear(view), 200);
    assert_contains(heard, "\"type\":\"house\"");
    assert_that(hear_until(stream, "event: building_placed\n"));
}

TEST(commands_that_come_during_a_commit_share_the_next) {
    start_as_ilya();
    build_on_a_stalled_disk();
    int lines[20];
    for (int i = 0; i < BG_COUNT_OF(lines); i++) {
        lines[i] = begin_held("commands/dev_add_troops", "{'troop':'archer','count':1}");
    }
    int commits = served.commits;
    served.disk = DISK_WORKS;
    for (int i = 0; i < BG_COUNT_OF(lines); i++) {
        assert_equal(hear(lines[i]), 200);
    }
    assert_equal(served.commits, commits + 1);
}

TEST(a_failed_commit_refuses_all_that_is_held_and_the_realm_comes_back) {
    start_as_ilya();
    int stream = open_stream();
    int command = build_on_a_stalled_disk();
    int view = begin_held("views/city", NULL);
    int newcomer = begin_held("register", "{'name':'Alyosha','password':'kladenets'}");

    served.disk = DISK_FAILS;
    assert_equal(hear(command), 503);
    assert_contains(heard, "\"code\":\"cannot_store\"");
    assert_equal(hear(view), 503);
    assert_equal(hear(newcomer), 503);
    assert_that(!strstr(heard, "Set-Cookie"));
    assert_that(hear_until(stream, "0\r\n\r\n") && !strstr(heard, "building_placed"));
    assert_equal(ask("/healthz", "", NULL), 503);
    assert_equal(ask("commands/build", "", HOUSE), 503);
    assert_equal(metric("storing"), 0);

    served.disk = DISK_WORKS;
    await(ask("/healthz", "", NULL) == 200);
    assert_that(!has_house());
    assert_equal(ask("commands/build", KEY, HOUSE), 200);
    assert_that(has_house());
    sign_up("Alyosha");
    assert_equal(metric("commit_failures_total"), 1);
}

TEST(a_commit_of_unknown_outcome_is_settled_by_the_key) {
    start_as_ilya();
    served.disk = DISK_FAILS_AFTER_WRITING;
    assert_equal(ask("commands/build", KEY, HOUSE), 503);
    served.disk = DISK_WORKS;
    await(ask("/healthz", "", NULL) == 200);
    assert_that(has_house());
    assert_equal(ask("commands/build", KEY, HOUSE), 200);
}

TEST(on_a_shared_store_a_view_waits_for_proof_of_the_lock) {
    served.shared = true;
    start_as_ilya();
    assert_that(!has_house());
    int commits = served.commits;
    served.disk = DISK_STALLS;
    int view = begin_held("views/city", NULL);
    served.disk = DISK_FAILS;
    assert_equal(hear(view), 503);
    assert_equal(served.commits, commits);
    served.disk = DISK_WORKS;
    await(ask("/healthz", "", NULL) == 200);
}

TEST(a_client_may_leave_while_its_reply_is_held) {
    start_as_ilya();
    hang_up(build_on_a_stalled_disk());
    hang_up(begin("login", "", "{'name':'Ilya','password':'kladenets'}"));
    served.disk = DISK_WORKS;
    assert_that(has_house());
    await(metric("connections") == 1);
}

TEST(a_stop_answers_what_it_has_begun) {
    start_as_ilya();
    int stream = open_stream();
    int command = build_on_a_stalled_disk();
    served_interrupt();
    assert_that(hear_until(stream, "0\r\n\r\n"));
    served.disk = DISK_WORKS;
    assert_that(served_stop());
    assert_equal(hear(command), 200);
    served_start();
    assert_that(has_house());
}

TEST(a_stop_on_a_failed_disk_is_a_failure) {
    start_as_ilya();
    served.disk = DISK_FAILS;
    assert_equal(ask("commands/build", "", HOUSE), 503);
    assert_that(!served_stop());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED(replies_views_refusals_and_events_wait_for_the_commit),
        SERVED(commands_that_come_during_a_commit_share_the_next),
        SERVED(a_failed_commit_refuses_all_that_is_held_and_the_realm_comes_back),
        SERVED(a_commit_of_unknown_outcome_is_settled_by_the_key),
        SERVED(on_a_shared_store_a_view_waits_for_proof_of_the_lock),
        SERVED(a_client_may_leave_while_its_reply_is_held),
        SERVED(a_stop_answers_what_it_has_begun),
        SERVED(a_stop_on_a_failed_disk_is_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
