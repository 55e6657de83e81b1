// Flags, help and exit statuses; `play` and `battle`.
#include <string.h>

#include "cli/program.h"

#define BUILD "{\"as\":\"Ilya\",\"do\":\"build\",\"type\":\"house\",\"x\":2,\"y\":2}"
#define CITY "{\"as\":\"Ilya\",\"view\":\"city\"}"
#define BATTLE \
    "{\"attacker\":{\"troops\":{\"infantry\":30},\"starving\":true}," \
    "\"defender\":{\"troops\":{\"infantry\":10}}}"

TEST(help_and_version_succeed) {
    assert_equal(run("--version"), 0);
    assert_contains(out, "bogatyri 0.");
    assert_equal(run("--help"), 0);
    assert_contains(out, "populate --cities N");
    assert_equal(run("export --help"), 0);
    assert_contains(out, "--db PATH");
    assert_that(!strstr(out, "--listen"));
}

TEST(a_wrong_call_is_named_and_does_nothing) {
    assert_fails("", 2, "Usage:");
    assert_fails("srve", 2, "no command \"srve\"");
    assert_fails("serve --sed 3", 2, "no flag --sed");
    assert_fails("serve --see 3", 2, "no flag --see");
    assert_fails("play --db a", 2, "no flag --db");
    assert_fails("serve --db", 2, "--db needs a value");
    assert_fails("serve --db --dev", 2, "--db needs a value");
    assert_fails("serve --db=", 2, "--db is empty");
    assert_fails("serve --dev=no", 2, "--dev takes no value");
    assert_fails("serve --seed 1 --seed 2", 2, "--seed is given twice");
    assert_fails("serve --seed -1", 2, "--seed takes a whole number");
    assert_fails("serve --size 31", 2, "from 32 to 16384");
    assert_fails("serve --speed 1.5", 2, "not \"1.5\"");
    assert_fails("serve --clock fast", 2, "real or manual");
    assert_fails("serve --listen 8080", 2, "HOST:PORT");
    assert_fails("serve --listen 127.0.0.1:65536", 2, "HOST:PORT");
    assert_fails("serve realm.db", 2, "takes no file");
    assert_fails("export", 2, "needs a file");
    assert_fails("import a b", 2, "one argument too many");
    assert_fails("reset", 2, "--yes");
    assert_fails("populate", 2, "--cities");
    assert_equal(file_mode(".local"), -1);
}

TEST(play_prints_a_line_for_each_and_goes_on_after_a_refusal) {
    assert_equal(run_with("play",
                          BUILD "\n" BUILD "\nnonsense\n[]\n{\"as\":\"Ilya\"}\n"
                                "{\"as\":7,\"view\":\"city\"}\n"
                                "{\"as\":\"Ilya\",\"do\":\"dev_advance\",\"seconds\":60}\n" CITY),
                 0);
    static const char *const replies[] = {
        "{\"building\":", "\"status\":409", "Line 3 of the scenario", "must be a JSON object",
        "missing_field",  "wrong_type",     "{\"now\":60}",           "\"type\":\"house\""};
    assert_equal(count_of(out, "\n"), BG_COUNT_OF(replies));
    char *rest = out;
    for (int i = 0; i < BG_COUNT_OF(replies); i++) {
        assert_contains(strsep(&rest, "\n"), replies[i]);
    }
    assert_string_equal(err, "");
}

TEST(a_scenario_reads_the_same_however_it_was_saved) {
    static char clean[sizeof out];
    assert_equal(run_with("play -", BUILD "\n" CITY "\n"), 0);
    memcpy(clean, out, sizeof out);
    write_file("windows.jsonl", "\xEF\xBB\xBF\r\n" BUILD " \r\n\t\r\n" CITY);
    assert_equal(run("play windows.jsonl"), 0);
    assert_string_equal(out, clean);
    assert_equal(run_with("play", BUILD "\r{\"as\":\" Ilya \",\"view\":\"city\"}\r"), 0);
    assert_string_equal(out, clean);
    assert_equal(run_with("play", "\r\n\r\nnonsense"), 0);
    assert_contains(out, "Line 3 of");

    write_file("wide.jsonl", "\xFF\xFE{");
    assert_fails("play wide.jsonl", 1, "UTF-16");
    assert_fails("play missing.jsonl", 1, "missing.jsonl: No such file");
    assert_fails("play .", 1, "Is a directory");
}

TEST(play_answers_each_line_as_it_comes_and_outlasts_a_long_one) {
    Program play = launch("play");
    fprintf(play.in, "%*s\n", 100000, CITY);
    fflush(play.in);
    assert_that(fgets(out, sizeof out, play.out));
    assert_contains(out, "too_large");
    fputs(CITY "\n", play.in);
    assert_equal(finish(play), 0);
    assert_contains(out, "\"name\":\"Ilya\"");
}

TEST(play_takes_a_new_realms_flags) {
    const char *scenario = "{\"as\":\"A\",\"view\":\"rules\"}\n"
                           "{\"as\":\"A\",\"view\":\"map\",\"x\":32,\"y\":32,\"radius\":16}\n";
    static char first[sizeof out];
    assert_equal(run_with("play --size 64 --speed=12 --bots 2 --seed 5", scenario), 0);
    assert_contains(out, "\"speed\":12,\"map_size\":64");
    assert_equal(count_of(out, "\"bot\":true"), 2);
    memcpy(first, out, sizeof out);
    assert_equal(run_with("play --size 64 --speed=12 --bots 2 --seed 6", scenario), 0);
    assert_string_not_equal(out, first);
}

TEST(battle_prints_one_line_or_fails_with_the_cause) {
    assert_equal(run_with("battle", "\xEF\xBB\xBF" BATTLE "\r\n"), 0);
    assert_contains(out, "{\"winner\":\"attacker\"");
    assert_contains(out, "\"power\":150");
    assert_equal(count_of(out, "\n"), 1);
    write_file("dragons.json", "{\"attacker\":{\"troops\":{\"dragon\":1}},\"defender\":{}}");
    assert_fails("battle dragons.json", 1, "dragon");
    assert_fails("battle", 1, "Bad JSON");
    assert_fails("battle /dev/zero", 1, "passes 65536 bytes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(help_and_version_succeed),
        IN_SCRATCH(a_wrong_call_is_named_and_does_nothing),
        IN_SCRATCH(play_prints_a_line_for_each_and_goes_on_after_a_refusal),
        IN_SCRATCH(a_scenario_reads_the_same_however_it_was_saved),
        IN_SCRATCH(play_answers_each_line_as_it_comes_and_outlasts_a_long_one),
        IN_SCRATCH(play_takes_a_new_realms_flags),
        IN_SCRATCH(battle_prints_one_line_or_fails_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
