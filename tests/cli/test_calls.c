// Flags, help and exit statuses; `play` and `battle`.
#include <signal.h>
#include <stdlib.h>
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

TEST(a_variable_stands_in_for_a_flag_that_is_left_out) {
    const char *rules = "{\"as\":\"A\",\"view\":\"rules\"}";
    assert_equal(run_with("BOGATYRI_SIZE=64 BOGATYRI_SPEED=12 play", rules), 0);
    assert_contains(out, "\"speed\":12,\"map_size\":64");
    assert_equal(
        run_with("BOGATYRI_SIZE=huge BOGATYRI_SPEED= BOGATYRI_DEV=? play --size 48", rules), 0);
    assert_contains(out, "\"speed\":1,\"map_size\":48");

    assert_fails("BOGATYRI_RATE_LIMIT=many play", 2, "BOGATYRI_RATE_LIMIT: --rate-limit takes");
    assert_fails("BOGATYRI_LISTEN=8080 serve", 2, "BOGATYRI_LISTEN: ");
    assert_fails("BOGATYRI_DEV=maybe serve", 2, "BOGATYRI_DEV: ");
    assert_equal(run("BOGATYRI_LISTEN=8080 serve --help"), 0);
    assert_contains(out, "[BOGATYRI_LISTEN]");
}

static bool greets_with(const char *arguments, const char *part) {
    Program server = launch(arguments);
    bool said = false;
    while (fgets(out, sizeof out, server.out) && !strstr(out, "Ctrl+C")) {
        said = said || strstr(out, part);
    }
    kill(server.pid, SIGTERM);
    assert_equal(finish(server), 0);
    return said;
}

TEST(a_switchs_variable_can_say_no) {
    assert_that(greets_with("BOGATYRI_DEV=True BOGATYRI_LISTEN=127.0.0.1:0 serve", "With --dev"));
    assert_that(!greets_with("BOGATYRI_DEV=0 BOGATYRI_LISTEN=127.0.0.1:0 serve", "With --dev"));
}

TEST(a_file_that_is_typed_overrules_the_variable_of_a_realm) {
    assert_equal(run("BOGATYRI_REALM=kiev populate --cities 1 --db realm.db"), 0);
    assert_fails("BOGATYRI_REALM=kiev BOGATYRI_DB=realm.db check", 2, "a file holds one realm");
}

TEST(the_greeting_speaks_of_make_only_under_make) {
    for (int under_make = 0; under_make < 2; under_make++) {
        assert_equal(under_make ? setenv("MAKELEVEL", "1", 1) : unsetenv("MAKELEVEL"), 0);
        assert_equal(greets_with("serve --listen 127.0.0.1:0", "make run"), under_make);
    }
}

TEST(a_realms_file_without_its_flag_is_shown_the_way) {
    assert_fails("check copy.db", 2, "A realm's file goes after --db");
}

TEST(no_variable_confirms_a_loss) {
    assert_equal(run("BOGATYRI_DB=realm.db populate --cities 1"), 0);
    assert_that(file_mode("realm.db") != -1);
    assert_fails("BOGATYRI_YES=1 BOGATYRI_DB=realm.db reset", 2, "--yes");
    assert_fails("BOGATYRI_CITIES=1 BOGATYRI_DB=realm.db populate", 2, "--cities");
}

// Copies the line at `*text` without its indent, and moves on. False at a line with no indent.
static bool take_indented(const char **text, char line[256]) {
    if (strncmp(*text, "  ", 2) != 0) {
        return false;
    }
    int size = (int)strcspn(*text, "\n");
    snprintf(line, 256, "%.*s", size - 2, *text + 2);
    *text += size + 1;
    return true;
}

static void check_flags_are_in_the_manual(const char *help) {
    const char *manual = read_file(PROJECT_DIR "/docs/cli.md");
    for (const char *at = strstr(help, "\n  --"); at; at = strstr(at + 1, "\n  --")) {
        char flag[64];
        snprintf(flag, sizeof flag, "%.*s", (int)strcspn(at + 3, " "), at + 3);
        if (!strstr(manual, flag)) {
            fail_at(HERE, "docs/cli.md does not mention %s", flag);
        }
    }
}

static void run_examples_of(const char *command) {
    static char help[sizeof out];
    char call[300];
    snprintf(call, sizeof call, "%s --help", command);
    assert_equal(run(call), 0);
    memcpy(help, out, sizeof out);
    assert_contains(help, "\nExamples:\n  bogatyri ");
    check_flags_are_in_the_manual(help);
    char example[256];
    for (const char *rest = strstr(help, "  bogatyri "); take_indented(&rest, example);) {
        // Serving takes a port and never ends; a last --help has the flags before it checked.
        snprintf(call, sizeof call, "%s%s", example + strlen("bogatyri "),
                 strcmp(command, "serve") == 0 ? " --help" : "");
        if (run(call) != 0) {
            fail_at(HERE, "`%s` failed: %s", example, err);
        }
    }
}

TEST(every_command_has_working_examples_and_documented_flags) {
    write_file("scenario.jsonl", CITY);
    write_file("battle.json", BATTLE);
    assert_equal(run("balance export tables"), 0);
    assert_equal(run("populate --cities 2 --bots 0 --db realm.db"), 0);
    assert_equal(run("export --db realm.db -"), 0);
    static const char *const names[][2] = {{"\"City 1\"", "\"Ilya\""},
                                           {"\"City 2\"", "\"Solovei\""}};
    for (int i = 0; i < BG_COUNT_OF(names); i++) {
        char *old = strstr(out, names[i][0]);
        assert_that(old);
        const char *after = old + strlen(names[i][0]);
        memmove(old + strlen(names[i][1]), after, strlen(after) + 1);
        memcpy(old, names[i][1], strlen(names[i][1]));
    }
    write_file("people.json", out);
    assert_equal(run("import people.json"), 0);

    static char commands[sizeof out];
    assert_equal(run("--help"), 0);
    memcpy(commands, out, sizeof out);
    char line[256];
    int count = 0;
    for (const char *rest = strstr(commands, "  serve"); take_indented(&rest, line); count++) {
        size_t size = strspn(line, "abcdefghijklmnopqrstuvwxyz ");
        while (line[size - 1] == ' ' || line[size] != ' ') {
            size--;
        }
        line[size] = '\0';
        run_examples_of(line);
    }
    assert_that(count >= 13);
}

TEST(play_prints_a_line_for_each_and_goes_on_after_a_refusal) {
    assert_equal(run_with("play", BUILD
                          "\n" BUILD "\nnonsense\n[]\n{\"as\":\"Ilya\"}\n"
                          "{\"as\":7,\"view\":\"city\"}\n"
                          "{\"as\":\"Ilya\",\"do\":\"dev_advance\",\"seconds\":60}\n[\n{\n" CITY),
                 0);
    static const char *const replies[] = {"{\"building\":",         "\"status\":409",
                                          "Line 3 of the scenario", "must be a JSON object",
                                          "missing_field",          "wrong_type",
                                          "{\"now\":60}",           "no list around",
                                          "one object on one line", "\"type\":\"house\""};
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
        IN_SCRATCH(a_variable_stands_in_for_a_flag_that_is_left_out),
        IN_SCRATCH(a_switchs_variable_can_say_no),
        IN_SCRATCH(a_file_that_is_typed_overrules_the_variable_of_a_realm),
        IN_SCRATCH(the_greeting_speaks_of_make_only_under_make),
        IN_SCRATCH(a_realms_file_without_its_flag_is_shown_the_way),
        IN_SCRATCH(no_variable_confirms_a_loss),
        IN_SCRATCH(every_command_has_working_examples_and_documented_flags),
        IN_SCRATCH(play_prints_a_line_for_each_and_goes_on_after_a_refusal),
        IN_SCRATCH(a_scenario_reads_the_same_however_it_was_saved),
        IN_SCRATCH(play_answers_each_line_as_it_comes_and_outlasts_a_long_one),
        IN_SCRATCH(play_takes_a_new_realms_flags),
        IN_SCRATCH(battle_prints_one_line_or_fails_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
