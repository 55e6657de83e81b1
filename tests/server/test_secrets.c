// What must not leave the server, by a view or by its log.
#include <fcntl.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "server/client.h"
#include "server/log.h"
#include "server/served.h"

static int real_errors = -1;
static BgBuffer told;

static void catch_log(void) {
    real_errors = dup(STDERR_FILENO);
    int file = open("log", O_WRONLY | O_CREAT, 0600);
    assert_equal(dup2(file, STDERR_FILENO), STDERR_FILENO);
    close(file);
}

static void release_log(void) {
    if (real_errors >= 0) {
        dup2(real_errors, STDERR_FILENO);
        close(real_errors);
        real_errors = -1;
    }
}

static void add_log_to_told(void) {
    release_log();
    char text[4096];
    FILE *file = fopen("log", "r");
    assert_that(file);
    bg_buffer_add(&told, text, fread(text, 1, sizeof text, file));
    fclose(file);
}

static int tear_down(void **state) {
    release_log();
    bg_buffer_free(&told);
    return served_tear_down(state);
}

TEST(an_event_is_one_line_after_the_time_whatever_a_user_wrote) {
    catch_log();
    bg_log("Name %s.", "Добрыня\n2030-01-01 forged\x1b[2J\xe2\x80\xa8\xff\\n");
    add_log_to_told();
    const char *line = bg_buffer_text(&told);
    const char *rest = strptime(line, "%Y-%m-%dT%H:%M:%SZ", &(struct tm){0});
    assert_that(rest);
    assert_string_equal(rest,
                        " Name Добрыня\\n2030-01-01 forged\\x1B[2J\\xE2\\x80\\xA8\\xFF\\\\n.\n");
}

static void fight_a_camp(char query[64]) {
    assert_equal(ask("views/nearest?kind=camp&level=1", "", NULL), 200);
    int x = (int)number_after("\"x\":");
    int y = (int)number_after("\"y\":");
    char body[128];
    snprintf(body, sizeof body, "{'mission':'attack','x':%d,'y':%d,'troops':{'infantry':30}}", x,
             y);
    assert_equal(ask("commands/march", "", body), 200);
    assert_equal(ask("commands/dev_advance", "", "{'seconds':3600}"), 200);
    assert_equal(ask("commands/chat_send", "", "{'channel':'world','text':'Won','report':1}"), 200);
    assert_equal(ask("commands/circle_found", "", "{'name':'Druzhina'}"), 200);
    snprintf(query, 64, "x=%d&y=%d&infantry=1", x, y);
}

// Asks each with the first of these queries that it takes. One that takes none fails the test.
static void look_at_every_view(const char *march) {
    const char *queries[] = {"",
                             march,
                             "x=128&y=128",
                             "x=128&y=128&radius=4",
                             "type=house",
                             "type=house&x=2&y=2",
                             "building=1",
                             "kind=camp",
                             "player=1",
                             "troop=infantry&count=1",
                             "infantry=1&enemy_archer=1",
                             "give=wood&get=stone&amount=1",
                             "give=wood&get=stone&amount=1&asked=1",
                             "channel=world",
                             "channel=world&message=1"};
    for (int view = 0; bg_game_view_name(view); view++) {
        int status = 400;
        for (int i = 0; status == 400 && i < BG_COUNT_OF(queries); i++) {
            char path[128];
            snprintf(path, sizeof path, "views/%s?%s", bg_game_view_name(view), queries[i]);
            status = ask(path, "", NULL);
            bg_buffer_add_text(&told, heard);
        }
        if (status == 400) {
            fail_at(HERE, "no query here suits the view %s", bg_game_view_name(view));
        }
    }
    const char *others[] = {"session", "account/tokens", "/metrics", "/healthz"};
    for (int i = 0; i < BG_COUNT_OF(others); i++) {
        assert_equal(ask(others[i], "", NULL), 200);
        bg_buffer_add_text(&told, heard);
    }
}

static void assert_untold(const char *text) {
    assert_that(!strcasestr(bg_buffer_text(&told), text));
}

static void assert_realms_secret_untold(void) {
    BgRefusal why;
    BgStore *store = bg_store_open("realm.db", BG_TO_CREATE, &why);
    BgRealm *realm = bg_hosted_load(store, served.options.balance, &BG_NO_WISHES, false, &why);
    char start[17];
    sodium_bin2hex(start, sizeof start, bg_settings(realm)->secret, sizeof start / 2);
    bg_realm_destroy(realm);
    store->close(store);
    assert_untold(start);
    assert_untold("secret");
}

TEST(no_view_event_or_line_of_the_log_holds_a_secret) {
    catch_log();
    served_start();
    sign_up("Ilya");
    char token[64];
    assert_equal(sscanf(signature, "Authorization: Bearer %63s", token), 1);
    int stream = open_stream();
    char march[64];
    fight_a_camp(march);
    look_at_every_view(march);
    assert_that(hear_until(stream, "march_returned"));
    bg_buffer_add_text(&told, heard);

    served.disk = DISK_FAILS;
    assert_equal(ask("login", "", "{'name':'Ilya','password':'kladenets'}"), 503);
    bg_buffer_add_text(&told, heard);
    served.disk = DISK_WORKS;
    await(ask("/healthz", "", NULL) == 200);
    served_stop();
    add_log_to_told();

    assert_contains(bg_buffer_text(&told), "battle_fought");
    assert_contains(bg_buffer_text(&told), "The test's disk fails.");
    assert_untold(token);
    assert_untold("bogatyri=");
    assert_untold("kladenets");
    assert_untold("argon2");
    assert_realms_secret_untold();
}

TEST(no_dev_command_works_without_the_flag) {
    served.options.dev = false;
    served_start();
    sign_up("Ilya");
    int tried = 0;
    for (int i = 0; bg_game_command_name(i); i++) {
        if (strncmp(bg_game_command_name(i), "dev_", 4) == 0) {
            char path[64];
            snprintf(path, sizeof path, "commands/%s", bg_game_command_name(i));
            assert_problem(begin(path, "", "{}"), 403, "dev_only");
            tried++;
        }
    }
    assert_that(tried >= 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(an_event_is_one_line_after_the_time_whatever_a_user_wrote,
                                        served_set_up, tear_down),
        cmocka_unit_test_setup_teardown(no_view_event_or_line_of_the_log_holds_a_secret,
                                        served_set_up, tear_down),
        SERVED(no_dev_command_works_without_the_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
