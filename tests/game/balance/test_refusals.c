// What is ambiguous or impossible is refused with its file, line, column and cause.
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/random.h"
#include "game/balance/sheets.h"
#include "sheets/folder.h"

TEST(a_bad_cell_is_refused_where_it_stands) {
    static const char *const cases[][3] = {
        {"growth_per_hour", "fast", "\"fast\" is not a number from 0 to 1000."},
        {"growth_per_hour", "", "An empty cell is not a number"},
        {"growth_per_hour", "-1", "is not a number from 0"},
        {"growth_per_hour", "2,0000001", "more than six decimal places"},
        {"growth_per_hour", "1E-999", "more than six decimal places"},
        {"growth_per_hour", "1,000", "is ambiguous"},
        {"growth_per_hour", "2 5", "is not a number"},
        {"growth_per_hour", "NaN", "is not a number"},
        {"growth_per_hour", "2.май", "turned into a date"},
        {"growth_per_hour", "02-May", "turned into a date"},
        {"growth_per_hour", "02.05", "turned into a date"},
        {"growth_per_hour", "02.05.2026", "turned into a date"},
        {"growth_per_hour", "5/2/26", "turned into a date"},
        {"growth_per_hour", "2026-05-02 00:00:00", "turned into a date"},
        {"growth_per_hour", "2026-05-02T00:00:00", "turned into a date"},
        {"growth_per_hour", "04:00:00 AM", "turned into a date or a time"},
        {"growth_per_hour", "0,333333333333333", "six decimal places. Round it"},
        {"growth_per_hour", "46144", "is not a number from 0 to 1000"},
        {"growth_per_hour", "=B3*2", "is a formula"},
        {"growth_per_hour", "#REF!", "a spreadsheet's error"},
        {"growth_per_hour", "#ДЕЛ/0!", "a spreadsheet's error"},
        {"node_max", "9,000", "is ambiguous: its comma could mark thousands or decimals"},
        {"node_max", "9.000", "is ambiguous: its point"},
        {"node_max", "9000,5", "is not a whole number"},
        {"node_max", "900000%", "is not a whole number"},
        {"node_max", "4294972296", "is not a whole number from 1 to 100000000"},
        {"node_max", "18446744073709556616", "is not a whole number"},
        {"node_max", "1E+999", "is not a whole number"},
        {"reserve_may_work", "maybe", "is not yes or no"},
        {"luck", "5,5%", "more than two decimal places"},
        {"luck_steps", "1000", "must be odd"},
        {"node_min", "99999999", "node_min is above node_max"},
        {"node_max", "1", "node_min is above node_max"},
        {"camp_growth", "9", "a camp of more than 100000"},
        {"grid_size", "8", "off the grid"},
    };
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        char text[128];
        snprintf(text, sizeof text, "Title\nnote;key;value\n;%s;%s\n", cases[i][0], cases[i][1]);
        assert_refused("constants.csv", text, cases[i][2]);
        snprintf(text, sizeof text, "constants.csv: line 3, column C (%s): ", cases[i][0]);
        assert_contains(why.detail, text);
    }
}

TEST(a_bad_table_is_refused_where_it_goes_wrong) {
    static const char *const cases[][3] = {
        {"constants", "key,value\ngrowth,2", "2, column A (key): \"growth\" is an unknown key."},
        {"constants", "key,value\n,2", "2, column A (key): The cell is empty"},
        {"constants", "key,value\nluck,0\nLuck,0", "3, column A (key): \"Luck\" is given twice"},
        {"constants", "key,value\nluck,0,05", "2, column C: \"05\" is under no column"},
        {"constants", "key,value,unit,note\nluck,0,05", "2, column C: \"05\" is under no column"},
        // As LibreOffice saves a Russian file that it split at the commas too.
        {"constants", "key;value;unit;note;\nluck;0;5;share;How far",
         "2, column C: \"5\" is under"},
        {"neighbours", "rank\tstores_filled\t\n1\t0\t6", "2, column C: \"6\" is under no column"},
        {"jobs", "job;yield;places;\nfarmer;1;100;\nwoodcutter;0;4;100", "3, column D: \"100\" is"},
        {"constants", "key,value\nluck,\"0\nnode_min,1", "2, column B: A quotation mark"},
        {"constants", "key,value\ngrowth_per_hour,\"2,500\"", "2, column B (growth_per_hour)"},
        {"constants", "key,value\nnode_max,\"9,000\"", "\"9,000\" is ambiguous"},
        {"constants", "key;value\nnode_max;9,000\nluck;0,1\nwall_bonus;0.1", "is ambiguous"},
        {"constants", "key,value,Value\n", "1, column C (value): This column is given twice."},
        {"constants", "grid_size,30\nkey,value\nluck,0", "1, column A: Values stand above"},
        {"constants", "key,amount\nluck,0", "There is no header"},
        {"constants", "", "There is no header"},
        {"jobs", "job,places,yeild\nfarmer,1,1", "1, column C: \"yeild\" is unknown"},
        {"jobs", "job,makes\nfarmer,gold", "2, column B (makes): A farmer makes food."},
        {"jobs", "job,building\nfarmer,field", "(building): \"field\" is not one of town_hall"},
        {"troops", "troop,gold\narcher,-5", "2, column B (gold): \"-5\" is not a whole number"},
        {"troops", "troop,gold\narcher,99999999", "(gold): One archer costs 99999999 gold, above"},
        {"troops", "troop,camp_weight\ninfantry,0\narcher,0\ncavalry,0\nsiege,0",
         "2, column B (camp_weight): Every camp_weight is 0."},
        {"buildings", "building,wood\nhouse,99999999", "(wood): Level 1 of the house costs"},
        {"buildings", "building,price_growth\nwall,9", "2, column B (price_growth): Level"},
        {"buildings", "building,wood,price_growth\nwarehouse,20000,1", "Level 1 of the warehouse"},
        {"buildings", "building,start_x\ntown_hall,none", "(start_x): The town_hall needs both"},
        {"buildings", "building;wood;stone\nhouse;120;",
         "2, column C (stone): An empty cell would erase the built-in \"30\". Write that to keep "
         "it, or 0 to erase it."},
        {"buildings", "building;wood;stone\nhouse;120", "(stone): An empty cell would erase"},
        {"buildings", "building,wood,deposit\ngold_mine,5,",
         "\"gold\". Write that to keep it, or none"},
        {"troops", "troop,strength,beats\narcher,9,", "(beats): An empty cell would erase"},
        {"quests", "quest,amount,wood\nfirst_house,1,", "(wood): An empty cell would erase"},
        {"constants", "key,value,comment\ngrowth_per_hour,3,5", "2, column C: \"5\" is under no"},
        {"constants", "key;value;Комментарий\ngrowth_per_hour;3;5", "\"5\" is under no column"},
        {"constants", "key,value,why\ngrowth_per_hour,3,5", "leave an empty column before"},
        {"constants", "key,value,why\nnode_max,12,000", "2, column C: \"000\" is under no"},
        {"jobs", "job,yield,places,why\nfarmer,1,5,90", "2, column D: \"90\" is under no"},
        {"effects", "source,stat,value\ntwon,yield,0.1",
         "2, column A (source): \"twon\" is no source"},
        {"effects", "source,stat,value\ntown,luck,0.1",
         "2, column B (stat): \"luck\" is not one of yield"},
        {"effects", "source,stat,scope,value\ntown,yield,farm,0.1",
         "(scope): \"farm\" is no scope of yield. Leave it empty, or name farmer,"},
        {"effects", "source,stat,scope,value\ntown,growth,farm,0.1", "growth has no scopes"},
        {"effects", "source,stat,value\ntown,attack,12.5%", "(value): It has more than two"},
        {"effects", "source,stat,value\ntown,yield,25",
         "(value): \"25\" is not a number from -1 to 4"},
        {"effects", "source,stat,value\ntown,cap,1\ntown,cap,2",
         "3, column A (source): \"town\" is given twice"},
        {"effects", "source,value\ntown,1", "A new source needs the column \"stat\"."},
        {"stats", "stat,least\nmarch_speed,-1", "(least): \"-1\" is not a number from -0.9"},
        {"buildings", "building,start_x\nfarm,63", "(start_x): A new city's farm is off the grid"},
        {"buildings", "building,start_x,start_y\ntown_hall,0,0\nfarm,1,1",
         "3, column B (start_x): A new city's farm stands on its town_hall"},
        {"buildings", "building,count\ntown_hall,2", "(count): A city has one town_hall"},
        {"buildings", "building,priced_level\nhouse,2", "(priced_level): A house is built"},
        {"resources", "resource,cap\nwood,1", "2, column B (cap): Level"},
        {"resources", "resource,cap_growth\nwood,1.5550", "(cap_growth): It has more than two"},
        {"losses", "point,ratio\n3,0", "2, column B (ratio): The ratio must rise"},
        {"quests", "quest,goal,amount\na,raid,1\na,raid,2", "3, column A (quest): \"a\" is given"},
        {"quests", "quest,goal,amount\na,build,1", "2, column B (goal): The goals build and"},
        {"quests", "quest,goal\na,raid", "(quest): A new quest needs the column \"amount\"."},
    };
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        char name[32];
        snprintf(name, sizeof name, "%s.csv", cases[i][0]);
        assert_refused(name, cases[i][1], cases[i][2]);
        assert_that(strstr(why.detail, name) == why.detail);
    }
}

TEST(the_changed_value_takes_the_blame) {
    assert_true(read_folder());
    char text[128];
    snprintf(text, sizeof text, "key,value\nnode_min,%d\nnode_max,1\n",
             built_in.constants.node_min);
    assert_refused("constants.csv", text, "line 3, column B (node_max)");
}

TEST(a_line_has_the_same_number_whatever_ends_it) {
    assert_refused("jobs.csv", "\njob,places\n\nmason,1\n", "line 4,");
    assert_refused("jobs.csv", "\r\njob,places\r\n\r\nmason,1\r\n", "line 4,");
    assert_refused("jobs.csv", "\rjob,places\r\rmason,1\r", "line 4,");
}

TEST(what_is_not_a_table_is_refused_by_name) {
    assert_refused("troop.csv", "", "\"troop.csv\" is an unknown file. The tables are constants,");
    assert_refused("troops.xlsx", "", "troops.xlsx is not read. Save it as troops.csv.");
    assert_refused("balance.ods", "", "has no table");
    assert_refused("troops.csv", "PK\x03\x04", "troops.csv: This is a workbook");
    assert_refused("troops.csv", "\xD0\xCF\x11\xE0", "troops.csv: This is a workbook");
    assert_refused("troops.csv", "\uFEFFtroop,kit\n\xFF", "line 2: This is not text in UTF-8");
    write_file("JOBS.csv", "job,places\n");
    assert_refused("jobs.csv", "job,places\n", "are the same table");
    assert_equal(mkfifo("troops.csv", 0600), 0);
    assert_false(read_folder());
    assert_string_equal(why.detail, "troops.csv: It is not a regular file.");
    assert_that(!bg_read_balance("missing", &why));
    assert_contains(why.detail, "missing: No such file");
}

TEST(what_passes_a_limit_is_refused) {
    write_file("jobs.csv", "");
    assert_equal(truncate("jobs.csv", 1024 * 1024 + 1), 0);
    assert_false(read_folder());
    assert_contains(why.detail, "jobs.csv: A file may have 1048576 bytes.");

    char text[4096];
    int size = snprintf(text, sizeof text, "job,places\nfarmer,1");
    memset(text + size, ',', 300);
    memcpy(text + size + 300, "x", 2);
    assert_refused("jobs.csv", text, "line 2: A line has at most 256 columns.");

    size = snprintf(text, sizeof text, "quest,goal,amount\n");
    for (int i = 0; i <= BG_MAX_QUESTS; i++) {
        size += snprintf(text + size, sizeof text - (size_t)size, "q%d,raid,1\n", i);
    }
    assert_refused("quests.csv", text, "line 66, column A (quest): The list has room for 64.");
}

// The sanitizers watch as well.
TEST(a_mangled_file_is_read_in_range_or_refused_by_name) {
    static const char sound[] = "Title\r\ntroop;strength;beats;breaks_walls;wood\r\n"
                                "archer;1,2E+01;siege;да;1\u00A0000\r\n\"siege\";4;;no;80,0\r\n";
    static const char pieces[] = "\0\"\r\n;,. %E-09\xD0\xFF";
    BgRandom random = {1};
    int refused = 0;
    for (int round = 0; round < 300; round++) {
        char text[sizeof sound];
        memcpy(text, sound, sizeof sound);
        for (int i = 0; i <= round % 3; i++) {
            int64_t at = bg_random_between(&random, 0, sizeof sound - 2);
            text[at] = pieces[bg_random_between(&random, 0, sizeof pieces - 2)];
        }
        write_bytes("troops.csv", text, sizeof text - 1);
        if (read_folder()) {
            assert_in_range(as_read.troops[BG_ARCHER].strength, 1, 1000);
        } else {
            assert_that(strstr(why.detail, "troops.csv: ") == why.detail);
            refused++;
        }
    }
    assert_in_range(refused, 100, 299);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_bad_cell_is_refused_where_it_stands),
        IN_SCRATCH(a_bad_table_is_refused_where_it_goes_wrong),
        IN_SCRATCH(the_changed_value_takes_the_blame),
        IN_SCRATCH(a_line_has_the_same_number_whatever_ends_it),
        IN_SCRATCH(what_is_not_a_table_is_refused_by_name),
        IN_SCRATCH(what_passes_a_limit_is_refused),
        IN_SCRATCH(a_mangled_file_is_read_in_range_or_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
