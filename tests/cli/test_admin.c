// `admin` on a stopped realm, and the names and limits of hosted realms.
#include <string.h>

#include "cli/program.h"

// A save.json of one player, whose name is given as JSON spells it.
static void write_save(const char *name) {
    if (file_mode("one.json") < 0) {
        assert_equal(run("populate --cities 1 --bots 0 --db one.db"), 0);
        assert_equal(run("export one.json --db one.db"), 0);
    }
    const char *save = read_file("one.json");
    const char *old = strstr(save, "City 1");
    char edited[65536];
    snprintf(edited, sizeof edited, "%.*s%s%s", (int)(old - save), save, name,
             old + strlen("City 1"));
    write_file("save.json", edited);
}

static void populate(void) {
    write_save("Ilya");
    assert_equal(run("import save.json"), 0);
}

TEST(acts_on_a_stopped_realm_are_stored_and_logged) {
    populate();
    assert_equal(run("admin grant ILYA"), 0);
    assert_equal(run("admin mute Ilya 2h"), 0);
    assert_equal(run("admin ban Ilya --reason rude\033[2J\n\xC2\x9B"), 0);
    assert_equal(run("admin players LY"), 0);
    assert_string_equal(out, "1\tIlya\tmoderator\tmuted\tbanned\trude?[2J??\n");
    assert_equal(run("admin announce Слушайте!"), 0);
    assert_equal(run("admin chat"), 0);
    assert_string_equal(out, "1\t-\tСлушайте!\n");
    assert_equal(run("admin remove-message 1"), 0);
    assert_equal(run("admin invite 30 12h"), 0);
    assert_contains(out, "\tuses left: 30\tuntil 2");

    assert_equal(run("export save.json"), 0);
    assert_equal(run("import save.json"), 0);
    assert_equal(run("reset --yes"), 0);
    assert_equal(run("admin log"), 0);
    assert_equal(count_of(out, "\n"), 6);
    assert_contains(out, "Z\t-\tmute 7200s\tIlya\t-\t-\n");
    assert_contains(out, "Z\t-\tban\tIlya\t-\trude?[2J??\n");
    assert_equal(run("admin log 2"), 0);
    assert_equal(count_of(out, "\n"), 1);
}

TEST(a_wrong_act_is_named_and_not_logged) {
    assert_fails("admin pause", 1, "There is no realm");
    populate();
    assert_fails("admin", 2, "needs an act");
    assert_fails("admin exile Ilya", 2, "no act \"exile\"");
    assert_fails("admin ban", 2, "takes NAME");
    assert_fails("admin ban Ilya Muromets", 2, "quotes");
    assert_fails("admin ban a b c", 2, "too many");
    assert_fails("admin ban Nobody", 1, "Nobody is called");
    assert_fails("admin ban \xFF", 2, "UTF-8");
    assert_fails("admin mute Ilya 10", 2, "not a time");
    assert_fails("admin mute Ilya 400d", 2, "seconds");
    assert_fails("admin sign-up ajar", 2, "closed");
    assert_fails("admin invite many", 2, "whole number");
    assert_fails("admin remove-message 7", 1, "no message 7");
    assert_fails("admin revoke-invitation abc", 1, "no invitation");
    assert_equal(run("admin log"), 0);
    assert_string_equal(out, "");
}

TEST(import_refuses_a_name_that_cannot_be_shown) {
    static const char *const names[] = {"", "  ", "a\\nb", "a\\u001b[2J", "a\\u009b", "a\\u202eb"};
    for (int i = 0; i < BG_COUNT_OF(names); i++) {
        write_save(names[i]);
        assert_fails("import save.json --db realm.db", 1, "name of player 1");
    }
    assert_equal(file_mode("realm.db"), -1);
}

#define SAY "{\"as\":\"Ilya\",\"do\":\"chat_send\",\"channel\":\"world\",\"text\":\"Hi\"}\n"

TEST(play_limits_chat_unless_told_not_to) {
    assert_equal(run_with("play --bots 0", SAY SAY SAY SAY SAY SAY SAY), 0);
    assert_equal(count_of(out, "too_often"), 2);
    assert_equal(run_with("play --bots 0 --rate-limit 0", SAY SAY SAY SAY SAY SAY SAY), 0);
    assert_equal(count_of(out, "\"message\""), 7);
}

TEST(play_knows_a_circles_name_by_its_looks) {
    assert_equal(
        run_with("play --bots 0",
                 "{\"as\":\"Ilya\",\"do\":\"circle_found\",\"name\":\" BOB \"}\n"
                 "{\"as\":\"Sadko\",\"do\":\"circle_found\",\"name\":\"\u0412\u041E\u0412\"}"),
        0);
    assert_contains(out, "{\"circle\":1}");
    assert_contains(out, "name_taken");
}

TEST(a_circle_is_found_renamed_and_dissolved) {
    assert_equal(run("import " PROJECT_DIR "/tests/data/realms/1/save.json"), 0);
    assert_equal(run("admin rename-circle 1 Братство --reason rude"), 0);
    assert_equal(run("admin circles БРАТ"), 0);
    assert_that(count_of(out, "\n") == 1 && strstr(out, "1\tБратство\t") == out);
    assert_fails("admin rename-circle 1 Я", 2, "3 to 24");
    assert_fails("admin dissolve-circle Братство", 2, "whole number");
    assert_equal(run("admin dissolve-circle 1"), 0);
    assert_fails("admin dissolve-circle 1", 1, "no Circle 1");
    assert_equal(run("admin log"), 0);
    assert_contains(out, "\tБратство\trude\n");
    assert_contains(out, "Z\t-\tdissolve_circle\tБратство\t-\t-\n");
    assert_equal(run("check"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(acts_on_a_stopped_realm_are_stored_and_logged),
        IN_SCRATCH(a_wrong_act_is_named_and_not_logged),
        IN_SCRATCH(import_refuses_a_name_that_cannot_be_shown),
        IN_SCRATCH(play_limits_chat_unless_told_not_to),
        IN_SCRATCH(play_knows_a_circles_name_by_its_looks),
        IN_SCRATCH(a_circle_is_found_renamed_and_dissolved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
