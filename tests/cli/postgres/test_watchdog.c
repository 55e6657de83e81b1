// A server whose event loop is stuck while its other threads run on, as under systemd.
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/postgres/nodes.h"

static int listen_as_systemd(void) {
    struct sockaddr_un address = {AF_UNIX, "notify"};
    int systemd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    assert_equal(bind(systemd, (struct sockaddr *)&address, sizeof address), 0);
    setsockopt(systemd, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){30}, sizeof(struct timeval));
    return systemd;
}

static void assert_notified(int systemd, const char *state) {
    char heard[64] = "";
    assert_that(recv(systemd, heard, sizeof heard - 1, 0) > 0);
    assert_string_equal(heard, state);
}

TEST(a_stuck_loop_ends_its_server_and_the_standby_takes_over) {
    Node stuck = {"stuck.log"};
    Node standby = {"standby.log"};
    int systemd = listen_as_systemd();
    setenv("NOTIFY_SOCKET", "notify", 1);
    setenv("WATCHDOG_USEC", "10000000", 1);
    node_start(&stuck, "watched");
    unsetenv("NOTIFY_SOCKET");
    unsetenv("WATCHDOG_USEC");
    node_start(&standby, "watched");

    // A loop that turns outlives the watchdog's five seconds.
    assert_notified(systemd, "READY=1");
    for (int second = 0; second < 7; second++) {
        assert_notified(systemd, "WATCHDOG=1");
    }
    assert_equal(health_of(&stuck), 200);
    assert_equal(health_of(&standby), 503);

    // This stops the loop's thread alone, so PostgreSQL still hears the heartbeat.
    pid_t pid = stuck.program.pid;
    assert_equal(ptrace(PTRACE_SEIZE, pid, NULL, NULL), 0);
    assert_equal(ptrace(PTRACE_INTERRUPT, pid, NULL, NULL), 0);
    for (double since = seconds_now(); health_of(&standby) != 200;) {
        pause_within_a_minute(since);
    }
    int status = 0;
    do {
        assert_equal(waitpid(pid, &status, 0), pid);
    } while (WIFSTOPPED(status));
    assert_that(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    assert_contains(read_file(stuck.log), "The event loop has been stuck for 5 s");

    fclose(stuck.program.in);
    fclose(stuck.program.out);
    close(systemd);
    assert_equal(node_stop(&standby), 0);
}

static int set_up(void **state) {
    return cluster_set_up(state) | scratch_set_up(state);
}

static int tear_down(void **state) {
    return cluster_tear_down(state) | scratch_tear_down(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stuck_loop_ends_its_server_and_the_standby_takes_over),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
