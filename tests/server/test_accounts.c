// What takes the host's clock, or a server with a small limit.
#include <stdio.h>

#include "server/client.h"
#include "server/host/accounts.h"
#include "server/served.h"

static void pass(int64_t seconds) {
    served.wall += seconds * 1000;
}

TEST(a_token_expires_unless_it_is_used) {
    served_start();
    sign_up("Ilya");
    for (int i = 0; i < 3; i++) {
        pass(BG_TOKEN_LIFE - 1);
        assert_equal(ask("account/tokens", "", NULL), 200);
        assert_equal(number_after("\"expires\":"), served.wall / 1000 + BG_TOKEN_LIFE);
        assert_that(served_stop());
        served_start();
    }
    pass(BG_TOKEN_LIFE);
    assert_equal(ask("views/city", "", NULL), 401);
    assert_equal(ask("login", "", "{'name':'Ilya','password':'kladenets'}"), 200);
}

TEST(passwords_past_the_limit_are_refused_as_busy) {
    served.options.max_passwords = 2;
    served_start();
    int lines[12];
    for (int i = 0; i < BG_COUNT_OF(lines); i++) {
        char body[64];
        snprintf(body, sizeof body, "{'name':'Ivan %d','password':'kladenets'}", i);
        lines[i] = begin("register", "", body);
    }
    int accepted = 0;
    for (int i = 0; i < BG_COUNT_OF(lines); i++) {
        if (hear(lines[i]) == 200) {
            accepted++;
        } else {
            assert_contains(heard, "\"code\":\"busy\"");
            assert_contains(heard, "Retry-After: 1");
        }
    }
    assert_in_range(accepted, 2, BG_COUNT_OF(lines) - 1);
    assert_equal(metric("players"), accepted);
    sign_up("Ilya");
}

TEST(a_pause_stops_the_clock_across_a_restart) {
    served.options.manual_clock = false;
    served_start();
    sign_up("Ilya");
    pass(100);
    served_admin("{\"act\":\"pause\",\"arguments\":{}}");
    pass(1000);
    assert_equal(game_time(), 100);
    assert_that(served_stop());
    pass(1000);
    served_start();
    assert_equal(game_time(), 100);
    served_admin("{\"act\":\"resume\",\"arguments\":{}}");
    pass(7);
    assert_equal(game_time(), 107);
}

TEST(an_admin_request_is_obeyed_once_though_its_commit_fails) {
    static const Disk failures[] = {DISK_FAILS, DISK_FAILS_AFTER_WRITING};
    served_start();
    sign_up("Ilya");
    for (int i = 0; i < BG_COUNT_OF(failures); i++) {
        BgRefusal why;
        BgStore *store = bg_store_open("realm.db", BG_TO_READ, &why);
        served.disk = failures[i];
        assert_that(store->post(store, "{\"act\":\"announce\",\"arguments\":{\"text\":\"Hear\"}}",
                                &(int64_t){0}, &why));
        store->close(store);
        await(metric("commit_failures_total") == i + 1);
        served.disk = DISK_WORKS;
        served_admin("{\"act\":\"chat\",\"arguments\":{}}");
        assert_equal(number_after("\"id\":"), i + 1);
    }
}

static void a_devices_code_lasts_five_minutes(void **state) {
    (void)state;
    served_start();
    sign_up("Ilya");
    for (int seconds = 299; seconds <= 300; seconds++) {
        assert_equal(ask("account/device_code", "", "{}"), 200);
        char body[64];
        snprintf(body, sizeof body, "{'code':'%.9s'}", strstr(heard, "{\"code\":\"") + 9);
        served.wall += (int64_t)seconds * 1000;
        assert_equal(ask("login_by_code", "", body), seconds < 300 ? 200 : 403);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED(a_devices_code_lasts_five_minutes),
        SERVED(a_token_expires_unless_it_is_used),
        SERVED(passwords_past_the_limit_are_refused_as_busy),
        SERVED(a_pause_stops_the_clock_across_a_restart),
        SERVED(an_admin_request_is_obeyed_once_though_its_commit_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
