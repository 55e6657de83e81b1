// Past each limit the refusal names it, and others are served. Other machines are played by
// loopback addresses that the server is not told to trust.
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

#include "server/client.h"
#include "server/served.h"

#define HEALTH "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n"
#define PROXY "127.0.0.9"
#define STRANGER "{'name':'Nobody','password':'kladenets'}"

static void start_behind(const char *proxies) {
    served.options.rate_limit = 30;
    assert_that(bg_networks_read(proxies, &served.options.proxies, &(BgRefusal){0}));
    served_start();
}

static int held_line(void) {
    int line = dial();
    say(line, HEALTH);
    assert_equal(hear(line), 200);
    return line;
}

TEST(a_connection_past_the_cap_is_told_so) {
    served.options.max_connections = 3;
    served_start();
    int first = held_line();
    int second = held_line();
    held_line();
    // More than may linger, and than there are descriptors for.
    int surplus[100];
    for (int i = 0; i < BG_COUNT_OF(surplus); i++) {
        surplus[i] = dial();
    }
    for (int i = 0; i < BG_COUNT_OF(surplus); i++) {
        assert_problem(surplus[i], 503, "all the 3 connections");
        assert_contains(heard, "Retry-After: 1");
    }
    say(second, HEALTH);
    assert_equal(hear(second), 200);
    hang_up(first);
    await(ask("/healthz", "", NULL) == 200);
}

TEST(one_address_cannot_take_all_connections_unless_it_is_a_proxy) {
    served.options.max_connections_each = 2;
    start_behind(PROXY);
    caller = "127.0.0.2";
    int first = held_line();
    held_line();
    assert_problem(begin("/healthz", "", NULL), 429, "may have 2 connections");

    caller = "127.0.0.3";
    held_line();
    caller = PROXY;
    for (int i = 0; i < 5; i++) {
        held_line();
    }
    caller = "127.0.0.2";
    hang_up(first);
    await(ask("/healthz", "", NULL) == 200);
}

// Each try's header has its number for %d. An allowance refills meanwhile, so a few more may pass.
static int logins_allowed(const char *format) {
    int allowed = 0;
    for (char header[128]; allowed < 200; allowed++) {
        snprintf(header, sizeof header, "%.*s%d%s\r\n", (int)strcspn(format, "%"), format, allowed,
                 strchr(format, '%') + 2);
        if (ask("login", header, STRANGER) == 429) {
            assert_contains(heard, "logins from this address");
            assert_that(number_after("Retry-After: ") > 0);
            break;
        }
    }
    return allowed;
}

TEST(logins_are_limited_by_the_address_that_trusted_proxies_name) {
    start_behind(PROXY ", 10.0.0.0/8");
    caller = PROXY;
    // What the client wrote itself comes first, and is not believed.
    assert_in_range(logins_allowed("X-Forwarded-For: 198.51.100.%d, 192.0.2.1, 10.1.2.3"), 60, 199);
    assert_in_range(logins_allowed("X-Forwarded-For: 192.0.2.1:%d"), 0, 59);
    assert_in_range(logins_allowed("X-Forwarded-For: [2001:db8::%d]:443"), 60, 199);
    assert_equal(ask("login", "X-Forwarded-For: 2001:db8:0:1::1\r\n", STRANGER), 401);
    assert_equal(ask("login", "X-Forwarded-For: 192.0.2.2\r\n", STRANGER), 401);
    assert_in_range(logins_allowed("X-Forwarded-For: unknown%d"), 60, 199);
}

TEST(nobody_else_is_believed_about_their_address) {
    start_behind(PROXY);
    assert_in_range(logins_allowed("X-Forwarded-For: 192.0.2.%d"), 60, 199);
    caller = "127.0.0.2";
    assert_equal(ask("login", "", STRANGER), 401);
}

TEST(sign_ups_are_limited_by_address) {
    // So that few are hashed: one refused as busy counts too.
    served.options.max_passwords = 1;
    start_behind(PROXY);
    caller = PROXY;
    int lines[50];
    for (int i = 0; i < BG_COUNT_OF(lines); i++) {
        char body[64];
        snprintf(body, sizeof body, "{'name':'Guest %d','password':'kladenets'}", i);
        lines[i] = begin("register", "X-Forwarded-For: 192.0.2.1\r\n", body);
    }
    int refused = 0;
    for (int i = 0; i < BG_COUNT_OF(lines); i++) {
        refused += hear(lines[i]) == 429 && strstr(heard, "sign-ups from this address");
    }
    assert_in_range(refused, 5, 10);
    assert_equal(ask("register", "X-Forwarded-For: 192.0.2.2\r\n", STRANGER), 200);
}

TEST(a_list_of_proxies_is_read_strictly) {
    BgNetworks networks;
    BgRefusal why;
    const char *wrong[] = {"", "proxy.test", "10.0.0.1,", "10.0.0.0/33", "::/129", "10.0.0.0/"};
    for (int i = 0; i < BG_COUNT_OF(wrong); i++) {
        assert_that(!bg_networks_read(wrong[i], &networks, &why));
        assert_contains(why.detail, "--trusted-proxy takes");
    }
    assert_that(bg_networks_read("172.16.0.0/12,fd00::/64", &networks, &why));
    const char *addresses[] = {"172.31.255.1", "::ffff:172.16.0.1", "fd00::7",
                               "172.32.0.1",   "fd00:0:0:1::7",     "127.0.0.1"};
    for (int i = 0; i < BG_COUNT_OF(addresses); i++) {
        BgAddress address;
        assert_that(bg_address_read(addresses[i], strlen(addresses[i]), &address));
        assert_equal(bg_networks_hold(&networks, &address), i < 3);
    }
}

TEST(json_nested_past_the_limit_is_refused) {
    served_start();
    int line = dial();
    static char brackets[60000];
    const size_t depths[] = {2048, 2049, sizeof brackets / 2};
    for (int i = 0; i < BG_COUNT_OF(depths); i++) {
        memset(brackets, '[', depths[i]);
        memset(brackets + depths[i], ']', depths[i]);
        say(line, "POST /api/v1/login HTTP/1.1\r\nContent-Length: %zu\r\n\r\n%.*s", 2 * depths[i],
            2 * (int)depths[i], brackets);
        assert_problem(line, 400, i == 0 ? "wrong_type" : "maximum parsing depth");
    }
}

TEST(a_client_that_asks_and_never_reads_is_not_answered_further_and_is_cut_off) {
    served.options.deadline_ms = 1000;
    served_start();
    sign_up("Ilya");
    char request[256];
    snprintf(request, sizeof request, "GET /api/v1/views/rules HTTP/1.1\r\n%s\r\n", signature);
    // Their replies would be tens of megabytes; the system's buffers hold a few.
    const int most = 20000;
    int line = dial();
    setsockopt(line, SOL_SOCKET, SO_RCVBUF, &(int){4096}, sizeof(int));
    int asked = 0;
    while (asked < most && send(line, request, strlen(request), MSG_DONTWAIT | MSG_NOSIGNAL) ==
                               (ssize_t)strlen(request)) {
        asked++;
    }
    assert_equal(ask("views/city", "", NULL), 200);
    await(metric("connections") == 1);
    assert_in_range(metric("request_seconds_count{kind=\"view\"}"), 2, asked / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED(a_connection_past_the_cap_is_told_so),
        SERVED(one_address_cannot_take_all_connections_unless_it_is_a_proxy),
        SERVED(logins_are_limited_by_the_address_that_trusted_proxies_name),
        SERVED(nobody_else_is_believed_about_their_address),
        SERVED(sign_ups_are_limited_by_address),
        cmocka_unit_test(a_list_of_proxies_is_read_strictly),
        SERVED(json_nested_past_the_limit_is_refused),
        SERVED(a_client_that_asks_and_never_reads_is_not_answered_further_and_is_cut_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
