// Two servers on one realm, under load. Each command moves a manual clock by a second and answers
// with the time, so one that is lost or doubled shows in the clock, and a stale reply in its own.
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/postgres/nodes.h"

#define CLIENTS 6
#define MOST_COMMANDS 100000
#define ADVANCE "/api/v1/commands/dev_advance"
#define VIEW "/api/v1/views/city"

static Node nodes[2] = {{"first.log"}, {"second.log"}};
static char signature[160];
static pthread_t clients[CLIENTS];
static atomic_bool loading;
static atomic_int begun;
static atomic_int acknowledged;
static atomic_int wrong; // replies that were stale, repeated, or neither 200 nor 503
static atomic_bool told[MOST_COMMANDS + CLIENTS + 1];

#define await(condition) \
    for (double awaited = seconds_now(); !(condition);) { \
        pause_within_a_minute(awaited); \
    }

static int time_in(const Reply *reply) {
    const char *now = strstr(reply->text, "\"now\":");
    return now ? (int)strtol(now + strlen("\"now\":"), NULL, 10) : -1;
}

// Asks one server and the other in turn, as a proxy would. Returns the time in the reply.
static int insist(int *node, const char *path, const char *headers, const char *body) {
    for (int tries = 0; tries < 5000; tries++, *node = !*node) {
        Reply reply = reply_on(send_to(&nodes[*node], path, headers, body), 1);
        if (reply.status != 0 && reply.status != 503) {
            return reply.status == 200 ? time_in(&reply) : -1;
        }
        usleep(20000);
    }
    return -1;
}

static void *play(void *context) {
    int node = 0;
    while (loading && begun < MOST_COMMANDS) {
        char headers[256];
        snprintf(headers, sizeof headers, "%sIdempotency-Key: key-%d\r\n", signature, ++begun);
        int before = acknowledged;
        int now = insist(&node, ADVANCE, headers, "{\"seconds\":1}");
        wrong += now <= before || now > begun || atomic_exchange(&told[now], true);
        before = ++acknowledged;
        wrong += insist(&node, VIEW, signature, NULL) < before;
        usleep(5000);
    }
    return context;
}

// Each client can have one reply on its way, so more than that were asked for afresh.
static void await_play(void) {
    int before = acknowledged;
    await(acknowledged > before + CLIENTS);
}

static Node *the_one_active(void) {
    int first = health_of(&nodes[0]);
    int second = health_of(&nodes[1]);
    assert_equal(first + second, 200 + 503);
    assert_string_equal(cluster_sql("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'"),
                        "1");
    return &nodes[second == 200];
}

static void say_how_long(const char *fault, double since) {
    print_message("Play went on %.1f s after %s.\n", seconds_now() - since, fault);
}

static int start_pair(void **state) {
    cluster_set_up(state);
    scratch_set_up(state);
    assert_equal(run(on_realm("pair", "populate --cities 1 --bots 0")), 0);
    snprintf(signature, sizeof signature, "Authorization: Bearer %.*s\r\n", (int)strcspn(out, "\n"),
             out);
    node_start(&nodes[0], "pair");
    node_start(&nodes[1], "pair");
    return 0;
}

static int stop_pair(void **state) {
    int status = node_stop(&nodes[0]) | node_stop(&nodes[1]);
    return status | cluster_tear_down(state) | scratch_tear_down(state);
}

static int start_load(void **state) {
    (void)state;
    loading = true;
    for (int i = 0; i < CLIENTS; i++) {
        assert_equal(pthread_create(&clients[i], NULL, play, NULL), 0);
    }
    await_play();
    return 0;
}

static int stop_load(void **state) {
    (void)state;
    for (int i = 0, running = atomic_exchange(&loading, false); running && i < CLIENTS; i++) {
        pthread_join(clients[i], NULL);
    }
    return 0;
}

static void assert_each_command_counted_once(void) {
    await_play();
    stop_load(NULL);
    assert_equal(wrong, 0);
    assert_equal(acknowledged, begun);
    Reply view = reply_on(send_to(the_one_active(), VIEW, signature, NULL), 30);
    assert_equal(time_in(&view), acknowledged);
    char stored[64];
    snprintf(stored, sizeof stored, "Game time: %d s.", acknowledged);
    assert_equal(run(on_realm("pair", "check")), 0);
    assert_contains(out, stored);
}

TEST(the_standby_replaces_a_killed_server) {
    Node *active = the_one_active();
    double since = seconds_now();
    node_kill(active);
    await_play();
    say_how_long("kill -9", since);
    node_start(active, "pair");
    assert_each_command_counted_once();
    assert_that(the_one_active() != active);
}

TEST(a_frozen_server_is_deposed_and_thaws_as_a_standby) {
    Node *active = the_one_active();
    double since = seconds_now();
    kill(active->program.pid, SIGSTOP);
    await_play();
    say_how_long("a freeze", since);
    int view = send_to(active, VIEW, signature, NULL);
    int command = send_to(active, ADVANCE, signature, "{\"seconds\":1}");
    kill(active->program.pid, SIGCONT);
    assert_equal(reply_on(view, 30).status, 503);
    assert_equal(reply_on(command, 30).status, 503);
    await(strstr(read_file(active->log), "Standing by"));
    assert_each_command_counted_once();
    assert_that(the_one_active() != active);
}

TEST(an_idle_server_that_has_lost_the_lock_shows_nothing) {
    Node *active = the_one_active();
    assert_equal(reply_on(send_to(active, VIEW, signature, NULL), 30).status, 200);
    kill(active->program.pid, SIGSTOP);
    cluster_sql("SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory'");
    Node *other = &nodes[active == nodes];
    await(health_of(other) == 200);
    int view = send_to(active, VIEW, signature, NULL);
    kill(active->program.pid, SIGCONT);
    assert_equal(reply_on(view, 30).status, 503);
    assert_that(the_one_active() == other);
}

TEST(one_server_goes_on_after_a_restart_of_postgresql) {
    double since = seconds_now();
    cluster_crash();
    await(health_of(&nodes[0]) == 503 && health_of(&nodes[1]) == 503);
    cluster_start();
    await_play();
    say_how_long("a crash and restart of PostgreSQL", since);
    assert_each_command_counted_once();
}

// The stopped backend has a commit waiting in its socket, and may yet run it when it wakes.
TEST(a_hanging_connection_gives_503_and_its_commit_is_settled) {
    Node *active = the_one_active();
    pid_t backend = (pid_t)strtol(
        cluster_sql("SELECT pid FROM pg_locks WHERE locktype = 'advisory'"), NULL, 10);
    assert_that(backend > 1);
    double since = seconds_now();
    kill(backend, SIGSTOP);
    usleep(200000); // for a commit that had already ended to be heard of
    int status = reply_on(send_to(active, VIEW, signature, NULL), 30).status;
    int health = health_of(&nodes[0]) + health_of(&nodes[1]);
    print_message("503 came %.1f s after the connection hung.\n", seconds_now() - since);
    kill(backend, SIGCONT);
    assert_equal(status, 503);
    assert_equal(health, 503 + 503);
    assert_contains(read_file(active->log), "it has stopped answering");
    assert_each_command_counted_once();
}

#define UNDER_LOAD(test) cmocka_unit_test_setup_teardown(test, start_load, stop_load)

int main(void) {
    const struct CMUnitTest tests[] = {
        UNDER_LOAD(the_standby_replaces_a_killed_server),
        UNDER_LOAD(a_frozen_server_is_deposed_and_thaws_as_a_standby),
        cmocka_unit_test(an_idle_server_that_has_lost_the_lock_shows_nothing),
        UNDER_LOAD(one_server_goes_on_after_a_restart_of_postgresql),
        UNDER_LOAD(a_hanging_connection_gives_503_and_its_commit_is_settled),
    };
    return cmocka_run_group_tests(tests, start_pair, stop_pair);
}
