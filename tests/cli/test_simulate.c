// `simulate`: its files, its comparison of two balances, and bad calls.
#include <sched.h>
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
    assert_contains(read_file("new/folder/days.csv"), "\nA,0,careless,4,1,1,300,300,");
    static const char *const figures[] = {"people",        "stock_wood",     "army_infantry",
                                          "income_work",   "income_camps",   "income_gathering",
                                          "income_quests", "famine_hours",   "famine_output_lost",
                                          "camps_beaten",  "fallen",         "won_led_by_infantry",
                                          "cap_gold",      "newcomers",      "charter_druzhina",
                                          "building_farm", "glory_journeys", "visits"};
    for (int i = 0; i < BG_COUNT_OF(figures); i++) {
        int64_t total = sum_of("new/folder/cities.csv", "A,", figures[i]);
        assert_that(total > 0);
        assert_equal(sum_of("new/folder/days.csv", "A,3,", figures[i]), total);
    }
    char end[64];
    snprintf(end, sizeof end, "</i>careless <b>%.0f</b>",
             (double)sum_of("new/folder/days.csv", "A,3,careless,", "people") / 2);
    const char *report = read_file("new/folder/report.html");
    assert_equal(count_of(report, "<svg "), 26);
    assert_contains(report, "<b>over 3</b><span>days to Town Hall 10");
    assert_contains(out, "over 3  days to Town Hall 10");
    assert_contains(report, end);
    assert_contains(report, "</i>gold <b>not reached</b>");
    assert_contains(report, "% won</text>");
    assert_contains(report, "<tr><td>druzhina</td>");
    assert_that(!strstr(report, "<script") && !strstr(report, "//") && !strstr(report, "nan"));
}

TEST(a_whole_season_is_told_with_its_glory_by_source_and_its_circles) {
    assert_equal(run("simulate --days 4 --season 3 --players 4 --bots 0 --out o"), 0);
    static const char *const sources[] = {"journeys", "raids",  "captives",  "outposts",
                                          "kiev",     "feasts", "town_hall", "camps"};
    int64_t glory = 0;
    for (int i = 0; i < BG_COUNT_OF(sources); i++) {
        char column[32];
        snprintf(column, sizeof column, "glory_%s", sources[i]);
        glory += sum_of("o/cities.csv", "A,", column);
    }
    assert_equal(glory, sum_of("o/cities.csv", "A,", "glory"));
    assert_that(sum_of("o/cities.csv", "A,", "circle") > 0);
    assert_that(strstr(out, "Kiev is saved.") || strstr(out, "Kiev has fallen."));
    const char *report = read_file("o/report.html");
    assert_contains(report, "Of Kalin's ");
    assert_contains(report, "<th>outposts</th><th>glory</th></tr>\n<tr><td>");
    assert_equal(run("simulate --days 1 --season 0 --players 1 --bots 0 --out o"), 0);
    assert_contains(out, "The realm has no season.");
}

// The first town has four visits a day.
TEST(a_town_that_has_built_everything_wants_nothing_more) {
    assert_equal(run("simulate --days 6 --players 1 --bots 0 --out poor"), 0);
    assert_equal(sum_of("poor/cities.csv", "A,", "hours_to_want_nothing"), 0);
    assert_in_range(sum_of("poor/cities.csv", "A,", "visits"), 23, 24);
    mkdir("rich", 0700);
    write_file("rich/resources.csv", "resource,town_hall_per_hour\nwood,1000\nstone,1000\n");
    write_file("rich/characters.csv", "character,craft_share\nbuilder,0\n");
    write_file("rich/buildings.csv", "building,price_growth\ntown_hall,1\n");
    assert_equal(run("simulate --days 30 --players 1 --bots 0 --balance rich --out o"), 0);
    assert_in_range(sum_of("o/cities.csv", "A,", "hours_to_want_nothing"),
                    sum_of("o/cities.csv", "A,", "hours_to_town_hall_10"), 30 * 24);
    int64_t empty = sum_of("o/cities.csv", "A,", "visits_with_nothing_to_do");
    int64_t unbuilt = sum_of("o/cities.csv", "A,", "visits_with_nothing_to_build");
    assert_that(0 < empty && empty < unbuilt && unbuilt < sum_of("o/cities.csv", "A,", "visits"));
}

#define SEARCH "simulate --days 1 --players 4 --bots 0 --size 64 --search 6 --seeds 2 "

TEST(a_search_gives_the_same_files_on_one_core_as_on_all) {
    assert_equal(run(SEARCH "--out all"), 0);
    assert_contains(out, "glory of the best way, whose largest source is ");
    assert_contains(out, "over 1  days to Town Hall 10");
    assert_contains(out, "things that no way in the top half uses: ");
    assert_that(strstr(out, ", golden_table") && !strstr(out, "infantry"));
    assert_equal(count_of(read_file("all/ways.csv"), "\n"), 1 + 4);
    assert_equal(sum_of("all/ways.csv", "", "wins"), 20);
    assert_that(sum_of("all/ways.csv", "1,", "glory") > sum_of("all/ways.csv", "4,", "glory"));
    const char *report = read_file("all/report.html");
    assert_contains(report, "<tr class='moved'><td>golden_table</td><td>0</td>");
    assert_that(!strstr(report, "<script") && !strstr(report, "nan"));

    cpu_set_t cores;
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    assert_equal(
        sched_getaffinity(0, sizeof cores, &cores) + sched_setaffinity(0, sizeof one, &one), 0);
    int status = run(SEARCH "--out one");
    assert_equal(sched_setaffinity(0, sizeof cores, &cores) + status, 0);
    assert_that(file_hash("all/ways.csv") == file_hash("one/ways.csv"));
    assert_that(file_hash("all/report.html") == file_hash("one/report.html"));
}

TEST(a_search_learns_that_visits_bring_glory) {
    mkdir("lazy", 0700);
    write_file("lazy/characters.csv",
               "character,visits_per_day\nwarlord,1\nseeker,1\nmerchant,1\ndefender,1\n");
    assert_equal(run("simulate --days 1 --players 4 --bots 0 --size 64 --search 40 --seeds 1 "
                     "--balance lazy --out o"),
                 0);
    assert_that(sum_of("o/ways.csv", "1,", "visits_per_day") > 1);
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
    assert_fails(SMALL "--out o --search 0", 2, "from 1 to 1000");
    assert_fails(SMALL "--out o --seeds 2", 2, "--seeds goes with --search");
    assert_fails(SMALL "--out o --search 1 --against b", 2, "takes no --against");
    assert_fails(SMALL "--out o --against nowhere", 1, "nowhere");
    write_balance("bad", "constants.csv", "famine_production,0.5", "famine_production,-1");
    assert_fails(SMALL "--out o --against bad", 1, "constants.csv");
    assert_equal(file_mode("o"), -1);
    write_file("plain", "kept");
    assert_fails(SMALL "--out plain", 1, "Cannot write plain: Not a directory");
    assert_string_equal(read_file("plain"), "kept");
    assert_fails("simulate --days 1 --players 100 --size 32 --out o", 1, "map");
    assert_fails("simulate --days 1 --players 100 --size 32 --search 1 --out o", 1, "map");
    assert_equal(file_mode("o/report.html"), -1);
    mkdir("o/days.csv", 0700);
    assert_fails("simulate --days 1 --players 1 --out o", 1, "Cannot write o/days.csv");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(it_writes_tables_that_agree_and_a_report_that_needs_nothing_else),
        IN_SCRATCH(a_whole_season_is_told_with_its_glory_by_source_and_its_circles),
        IN_SCRATCH(a_town_that_has_built_everything_wants_nothing_more),
        IN_SCRATCH(a_search_gives_the_same_files_on_one_core_as_on_all),
        IN_SCRATCH(a_search_learns_that_visits_bring_glory),
        IN_SCRATCH(a_group_with_no_cities_is_not_said_to_have_fallen_short),
        IN_SCRATCH(the_same_seed_gives_the_same_bytes),
        IN_SCRATCH(a_milder_famine_shows_among_the_differences_which_come_first),
        IN_SCRATCH(a_greater_reserve_leaves_fewer_to_recruit),
        IN_SCRATCH(one_balance_against_itself_has_no_differences),
        IN_SCRATCH(a_bad_call_is_named_and_writes_no_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
