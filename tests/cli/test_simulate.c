// `simulate`: its files, its comparison of two balances, and bad calls.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/program.h"

#define SMALL "simulate --days 3 --players 12 --bots 0 "

// A folder with one of the game's files, in which `from` has become `to`.
static void write_balance(const char *folder, const char *file, const char *from, const char *to) {
    char path[512];
    snprintf(path, sizeof path, PROJECT_DIR "/balance/%s", file);
    const char *text = read_file(path);
    const char *at = strstr(text, from);
    assert_that(at);
    static char changed[16384];
    snprintf(changed, sizeof changed, "%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
    mkdir(folder, 0700);
    snprintf(path, sizeof path, "%s/%s", folder, file);
    write_file(path, changed);
}

static const char *cell_at(const char *line, int column) {
    for (; column > 0; column--) {
        line += strcspn(line, ",\n");
        assert_equal(*line++, ',');
    }
    return line;
}

// Of a column, over the lines that begin with `start`.
static int64_t sum_of(const char *path, const char *start, const char *name) {
    const char *text = read_file(path);
    int column = 0;
    while (strcspn(cell_at(text, column), ",\n") != strlen(name) ||
           strncmp(cell_at(text, column), name, strlen(name)) != 0) {
        column++;
    }
    int64_t sum = 0;
    for (const char *line = strchr(text, '\n') + 1; *line; line = strchr(line, '\n') + 1) {
        if (strncmp(line, start, strlen(start)) == 0) {
            sum += strtoll(cell_at(line, column), NULL, 10);
        }
    }
    return sum;
}

// Every line is as wide as the first, and no cell could be taken for a date or a formula.
static void assert_table(const char *path, int lines) {
    const char *text = read_file(path);
    assert_equal(count_of(text, "\n"), lines);
    assert_equal(strspn(text, "abcdefghijklmnopqrstuvwxyzAB_0123456789,\n"), strlen(text));
    int commas = count_of(text, ",") / lines;
    for (const char *line = text; *line; line = strchr(line, '\n') + 1) {
        const char *last = cell_at(line, commas);
        assert_equal(last[strcspn(last, ",\n")], '\n');
    }
}

TEST(it_writes_tables_that_agree_and_a_report_that_needs_nothing_else) {
    assert_equal(run(SMALL "--out new/folder"), 0);
    assert_contains(out, "new/folder/report.html");
    assert_string_equal(err, "");
    assert_table("new/folder/days.csv", 1 + 4 * 12);
    assert_table("new/folder/cities.csv", 1 + 12);
    assert_contains(read_file("new/folder/days.csv"), "\nA,0,careless,12,1,1,300,300,");
    static const char *const figures[] = {"people",        "stock_wood",   "army_infantry",
                                          "income_work",   "income_camps", "income_gathering",
                                          "income_quests", "famine_hours", "famine_output_lost",
                                          "camps_beaten",  "fallen",       "won_led_by_infantry",
                                          "cap_gold",      "newcomers",    "charter_druzhina"};
    for (int i = 0; i < BG_COUNT_OF(figures); i++) {
        int64_t total = sum_of("new/folder/cities.csv", "A,", figures[i]);
        assert_that(total > 0);
        assert_equal(sum_of("new/folder/days.csv", "A,3,", figures[i]), total);
    }
    char end[64];
    snprintf(end, sizeof end, "</i>careless <b>%.0f</b>",
             (double)sum_of("new/folder/days.csv", "A,3,careless,", "people") / 3);
    const char *report = read_file("new/folder/report.html");
    assert_equal(count_of(report, "<svg "), 22);
    assert_contains(report, "<b>over 3</b><span>days to Town Hall 10");
    assert_contains(out, "over 3  days to Town Hall 10");
    assert_contains(report, end);
    assert_contains(report, "</i>gold <b>not reached</b>");
    assert_contains(report, "% won</text>");
    assert_contains(report, "<tr><td>druzhina</td>");
    assert_that(!strstr(report, "<script") && !strstr(report, "//") && !strstr(report, "nan"));
}

TEST(a_group_with_no_cities_is_not_said_to_have_fallen_short) {
    assert_equal(run("simulate --days 1 --players 1 --bots 0 --out one"), 0);
    // The one city is in one group of each chart by level at most.
    int short_of_it = count_of(read_file("one/report.html"), "<b>not reached</b>");
    assert_that(short_of_it >= 1 && short_of_it <= 3);
}

TEST(the_same_seed_gives_the_same_bytes) {
    assert_equal(run(SMALL "--seed 7 --out a"), 0);
    assert_equal(run(SMALL "--seed 7 --out b"), 0);
    assert_that(file_hash("a/days.csv") == file_hash("b/days.csv"));
    assert_that(file_hash("a/cities.csv") == file_hash("b/cities.csv"));
    assert_equal(run(SMALL "--seed 8 --out b"), 0);
    assert_that(file_hash("a/days.csv") != file_hash("b/days.csv"));
}

TEST(a_milder_famine_shows_among_the_differences_which_come_first) {
    write_balance("<mild>", "constants.csv", "famine_production,0.5", "famine_production,1");
    assert_equal(run(SMALL "--against <mild> --out o"), 0);
    assert_table("o/cities.csv", 1 + 2 * 12);
    assert_that(sum_of("o/cities.csv", "A,", "famine_output_lost") > 0);
    assert_equal(sum_of("o/cities.csv", "B,", "famine_output_lost"), 0);
    const char *report = read_file("o/report.html");
    assert_contains(report, "famine_production</td><td>0.5</td><td>1</td>");
    assert_equal(count_of(report, ".csv</small>"), 1);
    assert_contains(report, "<tr class='moved'><td>units that famine cost");
    assert_that(strstr(report, "famine_production") < strstr(report, "<svg"));
    assert_that(strstr(report, "&#60;mild&#62;") && !strstr(report, "<mild>"));
}

TEST(a_greater_reserve_leaves_fewer_to_recruit) {
    write_balance("wary", "levels.csv", "\n1,0,10,", "\n1,0,110,");
    write_balance("wary", "quests.csv", "\ncircle,circle,,,1,,,,,,5", "");
    write_balance("wary", "buildings.csv", "\nhouse,2,2,1,1,2,", "\nhouse,2,2,1,1,none,");
    assert_equal(run("simulate --days 1 --players 1 --balance wary --out o --against " PROJECT_DIR
                     "/balance"),
                 0);
    assert_equal(sum_of("o/days.csv", "A,0,", "recruitable"), 40);
    assert_equal(sum_of("o/days.csv", "B,0,", "recruitable"), 140);
    const char *report = read_file("o/report.html");
    assert_contains(report, "level 1 · reserve</td><td>110</td><td>10</td>");
    assert_contains(report, "house · one_more_every</td><td>none</td><td>2</td>");
    assert_contains(report, "</small> circle</td><td>none</td><td>listed</td>");
    assert_equal(count_of(report, "quests.csv"), count_of(report, "</small> circle"));
}

TEST(one_balance_against_itself_has_no_differences) {
    assert_equal(run("simulate --days 1 --players 2 --against " PROJECT_DIR "/balance --out o"), 0);
    const char *report = read_file("o/report.html");
    assert_contains(report, "The two balances are the same.");
    assert_that(!strstr(report, "class='moved'") && !strstr(report, "nan"));
}

TEST(a_bad_call_is_named_and_writes_no_report) {
    assert_fails("simulate --players 1 --out o", 2, "needs --days N");
    assert_fails("simulate --days 1 --out o", 2, "--players N");
    assert_fails("simulate --days 1 --players 1", 2, "--out DIR");
    assert_fails("simulate --days 366 --players 1 --out o", 2, "from 1 to 365");
    assert_fails("simulate --days 1 --players 0 --out o", 2, "from 1 to 1000");
    assert_fails(SMALL "--out o --against nowhere", 1, "nowhere");
    write_balance("bad", "constants.csv", "famine_production,0.5", "famine_production,-1");
    assert_fails(SMALL "--out o --against bad", 1, "constants.csv");
    assert_equal(file_mode("o"), -1);
    write_file("plain", "kept");
    assert_fails(SMALL "--out plain", 1, "Cannot write plain: Not a directory");
    assert_string_equal(read_file("plain"), "kept");
    assert_fails("simulate --days 1 --players 100 --size 32 --out o", 1, "map");
    assert_equal(file_mode("o/report.html"), -1);
    mkdir("o/days.csv", 0700);
    assert_fails("simulate --days 1 --players 1 --out o", 1, "Cannot write o/days.csv");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(it_writes_tables_that_agree_and_a_report_that_needs_nothing_else),
        IN_SCRATCH(a_group_with_no_cities_is_not_said_to_have_fallen_short),
        IN_SCRATCH(the_same_seed_gives_the_same_bytes),
        IN_SCRATCH(a_milder_famine_shows_among_the_differences_which_come_first),
        IN_SCRATCH(a_greater_reserve_leaves_fewer_to_recruit),
        IN_SCRATCH(one_balance_against_itself_has_no_differences),
        IN_SCRATCH(a_bad_call_is_named_and_writes_no_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
