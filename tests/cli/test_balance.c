// `balance export`, `balance check` and --balance.
#include <string.h>
#include <sys/stat.h>

#include "cli/program.h"

static void write_constants(const char *csv) {
    mkdir("mine", 0700);
    write_file("mine/constants.csv", csv);
}

TEST(an_export_checks_as_unchanged_in_either_language) {
    assert_equal(run("balance export a/en"), 0);
    assert_contains(out, "--language ru");
    assert_that(file_hash("a/en/constants.csv") == file_hash(PROJECT_DIR "/balance/constants.csv"));
    assert_equal(run("balance export ru --language ru"), 0);
    assert_contains(read_file("ru/constants.csv"), "\r\nfamine_production;\"0,5\";factor;");
    assert_contains(read_file("ru/characters.csv"), ";1;\"0,0080\";");
    for (int i = 0; i < 2; i++) {
        assert_equal(run(i == 0 ? "balance check a/en" : "balance check ru"), 0);
        assert_contains(out, "\n  constants.famine_production = 0.5\n");
        assert_contains(out, "\n  troops.siege.breaks_walls = yes\n");
        assert_contains(out, "Changed, and marked *: 0.");
        assert_equal(count_of(out, "  scenes."), 0);
    }
}

TEST(an_export_never_replaces_an_edited_file) {
    assert_equal(run("balance export mine"), 0);
    assert_equal(run("balance export mine"), 0);
    write_file("mine/troops.csv", "edited");
    assert_equal(remove("mine/constants.csv"), 0);
    assert_fails("balance export mine", 1, "mine/troops.csv is there already and differs");
    assert_string_equal(read_file("mine/troops.csv"), "edited");
    assert_equal(file_mode("mine/constants.csv"), -1);
    assert_fails("balance export mine/troops.csv", 1, "Not a directory");
}

TEST(check_marks_what_differs) {
    write_constants("key;value\nfamine_production;12,5 %\n");
    assert_equal(run("balance check mine"), 0);
    assert_contains(out, "\n* constants.famine_production = 0.125 (built in: 0.5)\n");
    assert_equal(count_of(out, "\n*"), 1);
}

TEST(check_ignores_a_column_of_remarks_and_names_dropped_quests_and_dead_ends) {
    write_constants("key;value\n");
    write_file("mine/troops.csv", "troop;strength;комментарий\ncavalry;15;сильнее\n");
    assert_equal(run("balance check mine"), 0);
    assert_contains(out, "\n* troops.cavalry.strength = 15");
    assert_equal(count_of(out, "are removed"), 0);

    write_file("mine/quests.csv", "quest,wood\nfirst_house,5\n");
    assert_equal(run("balance check mine"), 0);
    assert_contains(out, "these quests are removed: hands_to_work, barracks,");

    write_file("mine/buildings.csv", "building;town_hall_level\nwarehouse;9\n");
    assert_fails("balance check mine", 1, "Level 5 of the town_hall costs");
}

TEST(check_pairs_quests_by_name_however_the_list_has_shifted) {
    mkdir("mine", 0700);
    write_file("mine/quests.csv", "quest,goal,amount\nmob,people,900\nbarracks,build,1\n"
                                  "town_hall_2,level,2\nfirst_camp,camps,3\n");
    assert_equal(run("balance check mine"), 0);
    assert_contains(out, "\n* quests.mob = listed (built in: none)\n");
    assert_contains(out, "\n* quests.mob.amount = 900 (built in: none)\n");
    assert_contains(out, "\n* quests.first_house = none (built in: listed)\n");
    assert_equal(count_of(out, "* quests.barracks."), 0);
    assert_contains(out, "\n* quests.first_camp.follows = town_hall_2 (built in: first_recruits)");
    assert_contains(out, "\n* quests.first_camp.amount = 3 (built in: 1)\n");
    assert_equal(count_of(out, "* quests.first_camp"), 2);
}

TEST(check_names_every_error_that_it_can_find) {
    write_constants("key;value\nluck;much\ngrowth;2\nluck_steps;2\nnode_min;99999\n");
    write_file("mine/troops.csv", "troop;strength;carries\ncavalry;0;-1\n");
    write_file("mine/weather.csv", "");
    assert_fails("balance check mine", 1, "The balance has 5 errors.");
    assert_contains(err, "\"weather.csv\" is an unknown file");
    assert_contains(err, "\nconstants.csv: line 2, column B (luck): ");
    assert_contains(err, "\nconstants.csv: line 3, column A (key): ");
    assert_contains(err, "\ntroops.csv: line 2, column B (strength): ");
    assert_contains(err, "\ntroops.csv: line 2, column C (carries): ");

    write_constants("key;value\nluck_steps;2\nnode_min;99999\n");
    write_file("mine/troops.csv", "troop;wood\ncavalry;9999999\n");
    assert_equal(remove("mine/weather.csv"), 0);
    assert_fails("balance check mine", 1, "The balance has 3 errors.");
    assert_contains(err, "\nconstants.csv: line 2, column B (luck_steps): It must be odd");
    assert_contains(err, "constants.csv: line 3, column B (node_min): ");
    assert_contains(err, "\ntroops.csv: line 2, column B (wood): One cavalry costs");

    write_constants("key;value\n");
    write_file("mine/troops.csv", "troop;strength;training_time\ncavalry;15;60\n");
    assert_equal(run("balance check mine"), 0);
    assert_string_equal(err,
                        "troops.csv: The column \"training_time\" is unknown, and is ignored.\n");

    char many[512] = "key;value\n";
    for (size_t at = strlen(many); at + 4 < sizeof many; at += 4) {
        memcpy(many + at, "x;1\n", 5);
    }
    write_constants(many);
    assert_fails("balance check mine", 1, "The balance has 50 errors or more.");
}

TEST(a_bad_folder_stops_every_command_before_it_begins) {
    write_constants("key;value\ngrowth_per_hour;2.май\n");
    static const char *const calls[] = {"balance check mine", "play --balance mine",
                                        "battle --balance mine", "serve --balance mine --db a",
                                        "populate --cities 1 --balance mine --db a"};
    for (int i = 0; i < BG_COUNT_OF(calls); i++) {
        assert_fails(calls[i], 1, "constants.csv: line 2, column B (growth_per_hour): \"2.май\"");
    }
    assert_equal(file_mode("a"), -1);
}

TEST(a_wrong_call_is_named) {
    assert_fails("balance", 2, "balance check DIR");
    assert_fails("balance import x", 2, "balance export DIR");
    assert_fails("balance check", 2, "needs a folder");
    assert_fails("balance export x --language de", 2, "en or ru");
    assert_equal(run("balance --help"), 0);
}

TEST(play_and_battle_use_the_folder) {
    write_constants("key,value\nstart_civilians,123\n");
    write_file("mine/troops.csv", "troop,strength\ninfantry,77\n");
    assert_equal(run_with("play --balance mine", "{\"as\":\"Ilya\",\"view\":\"city\"}"), 0);
    assert_contains(out, "\"civilians\":123");
    assert_equal(run_with("battle --balance mine", "{\"attacker\":{\"troops\":{\"infantry\":10}},"
                                                   "\"defender\":{\"troops\":{\"infantry\":1}}}"),
                 0);
    assert_contains(out, "\"power\":770");
}

static void assert_kept(const char *line) {
    assert_equal(run("check --db a"), 0);
    assert_equal(run("export save.json --db a"), 0);
    assert_contains(read_file("save.json"), line);
}

TEST(a_stored_realm_keeps_its_balance_until_it_is_given_another) {
    write_constants("key,value\ngrowth_per_hour,7.5\n");
    assert_equal(run("populate --cities 1 --bots 0 --db b --balance mine"), 0);
    assert_equal(run("populate --cities 1 --db b"), 0);
    assert_equal(run("export save.json --db b"), 0);
    assert_equal(run("import save.json --db a"), 0);
    assert_equal(run("reset --yes --db a"), 0);
    assert_kept("growth_per_hour,7.5");
    write_constants("key,value\ngrowth_per_hour,8\n");
    assert_equal(run("populate --cities 1 --db a --balance mine"), 0);
    assert_kept("growth_per_hour,8");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(an_export_checks_as_unchanged_in_either_language),
        IN_SCRATCH(an_export_never_replaces_an_edited_file),
        IN_SCRATCH(check_marks_what_differs),
        IN_SCRATCH(check_ignores_a_column_of_remarks_and_names_dropped_quests_and_dead_ends),
        IN_SCRATCH(check_pairs_quests_by_name_however_the_list_has_shifted),
        IN_SCRATCH(check_names_every_error_that_it_can_find),
        IN_SCRATCH(a_bad_folder_stops_every_command_before_it_begins),
        IN_SCRATCH(a_wrong_call_is_named),
        IN_SCRATCH(play_and_battle_use_the_folder),
        IN_SCRATCH(a_stored_realm_keeps_its_balance_until_it_is_given_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
