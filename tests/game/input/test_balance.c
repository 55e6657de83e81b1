// The balance's reader, on the built-in files and on edits of them.
#include <stdio.h>
#include <string.h>

#include "game/balance/sense.h"
#include "game/balance/table.h"
#include "game/embedded.h"
#include "game/spelling.h"
#include "support/driver.h"

static BgBalance balance;
static BgRefusal why;
static char text[16384];

static int set_up(void **state) {
    return game_set_up(state);
}

static const BgField *file_named(const char *name) {
    const BgField *file = bg_balance_shape.fields;
    while (strcmp(file->name, name) != 0) {
        file++;
    }
    return file;
}

static void take_built_in(const char *name) {
    const BgEmbedded *file = bg_balance_files;
    while (strncmp(file->name, name, strlen(name)) != 0) {
        file++;
    }
    snprintf(text, sizeof text, "%.*s", (int)file->size, (const char *)file->bytes);
}

static void replace(const char *old, const char *new, bool all) {
    assert_contains(text, old);
    for (char *at = strstr(text, old); at; at = all ? strstr(at + strlen(new), old) : NULL) {
        memmove(at + strlen(new), at + strlen(old), strlen(at + strlen(old)) + 1);
        for (size_t i = 0; new[i] != '\0'; i++) {
            at[i] = new[i];
        }
    }
}

// Over the default balance.
static bool read_text(const char *name) {
    memcpy(&balance, &game.balance, sizeof balance);
    return bg_balance_read(&balance, file_named(name), text, strlen(text), &why) &&
           bg_balance_makes_sense(&balance, &why);
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one) {
    static const char *const endings[] = {"\r\n", "\r", "\n\n", ",,\n", " \n"};
    for (int f = 0; f < bg_balance_shape.count; f++) {
        const char *name = bg_balance_shape.fields[f].name;
        for (int i = 0; i < BG_COUNT_OF(endings); i++) {
            take_built_in(name);
            *strrchr(text, '\n') = '\0';
            replace("\n", endings[i], true);
            replace("", "\xEF\xBB\xBF", false);
            check_outcome(HERE, read_text(name), &why, BG_OK);
            assert_memory_equal(&balance, &game.balance, sizeof balance);
        }
    }
}

TEST(an_edit_is_read_exactly) {
    take_built_in("constants");
    replace("growth_per_hour,2.5,people an hour", " growth_per_hour ,\"0.000001\",\"a, b\"", false);
    replace("reserve_may_work,yes", "reserve_may_work,no", false);
    assert_true(read_text("constants"));
    assert_that(balance.constants.growth_per_hour == 1 && !balance.constants.reserve_may_work);
}

TEST(a_line_has_the_same_number_whatever_ends_it) {
    static const char *const endings[] = {"\n", "\r\n", "\r"};
    for (int i = 0; i < BG_COUNT_OF(endings); i++) {
        take_built_in("jobs");
        replace("stonecutter", "\nmason", false);
        replace("\n", endings[i], true);
        assert_false(read_text("jobs"));
        assert_string_equal(why.detail, "jobs.csv: line 5: \"mason\" is unknown.");
    }
}

TEST(a_bad_file_is_refused_with_its_name_and_the_cause) {
    static const char *const edits[][4] = {
        {"constants", "hour,2.5", "hour,fast",
         "line 2: column value: \"fast\" is not a number from 0 to 1000"},
        {"constants", "hour,2.5", "hour,-1", "\"-1\" is not"},
        {"constants", "hour,2.5", "hour,", "\"\" is not"},
        {"constants", "hour,2.5", "hour,2.0000001", "\"2.0000001\" is not"},
        {"constants", "hour,2.5", "hour,2,5", "line 2: Cell 5 is under no column"},
        {"constants", "hour,2.5", "hour,\"2.5", "quotation mark"},
        {"constants", "work,yes", "work,true", "\"true\" is not yes or no"},
        {"constants", "grid_size,24", "grid_size,24.5", "is not a whole number from 8 to 64"},
        {"constants", "food_per_recruit", "food_per_soldier", "is given twice"},
        {"constants", "key,value", "key,amount", "no column \"value\""},
        {"constants", "luck,0.05", "luck,0.055", "luck has more than two decimal places"},
        {"constants", "luck_steps,1001", "luck_steps,1000", "must be odd"},
        {"constants", "node_min,500", "node_min,99999", "node_min is above node_max"},
        {"constants", "camp_growth,1.6", "camp_growth,9", "a camp of more than 100000"},
        {"jobs", "places_per_level", "places", "Column \"places\" is given twice"},
        {"jobs", "farmer,farm,food", "farmer,farm,gold", "a farmer makes food"},
        {"jobs", "farmer,farm,", "farmer,field,", "is not one of town_hall, house"},
        {"levels", "1,0,10,2,24\n", "", "has no line for \"1\""},
        {"buildings", "1.7,10,10", "1.7,,", "town_hall needs both start_x and start_y"},
        {"buildings", "1.5,10,16", "1.5,22,16", "farm is off the grid"},
        {"buildings", "1.5,10,16", "1.5,10,13", "farm stands on its town_hall"},
        {"buildings", "town_hall,4,4,1,1", "town_hall,4,4,1,2", "a city has one town_hall"},
        {"buildings", ",1,1.5,,", ",2,1.5,,", "house is built, so its priced_level must be 1"},
        {"resources", "warehouse,1.5", "warehouse,1.555", "cap_growth has more than two"},
        {"losses", "3,0.5,", "3,0.2,", "ratio must rise"},
        {"troops", "infantry,10,", "infantry,1001,", "from 1 to 1000"},
    };
    for (int i = 0; i < BG_COUNT_OF(edits); i++) {
        take_built_in(edits[i][0]);
        replace(edits[i][1], edits[i][2], false);
        check_outcome(HERE, read_text(edits[i][0]), &why, BG_BAD_BALANCE);
        assert_that(strncmp(why.detail, edits[i][0], strlen(edits[i][0])) == 0);
        assert_contains(why.detail, edits[i][3]);
    }
    text[0] = '\0';
    assert_false(read_text("jobs"));
    assert_string_equal(why.detail, "jobs.csv has no line for \"farmer\".");
}

TEST(numbers_are_read_as_people_type_them) {
    static const struct {
        const char *text;
        BgSpelling spelling;
        int64_t hundredths;
    } cases[] = {
        {"7", BG_SPELT_WELL, 700},      {"-.5", BG_SPELT_WELL, -50},
        {"1.2300", BG_SPELT_WELL, 123}, {"1.234", BG_TOO_FINE},
        {"1e3", BG_MISSPELT},           {"-", BG_MISSPELT},
        {"1.2.3", BG_MISSPELT},         {"92233720368547759", BG_TOO_BIG},
    };
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        int64_t value = 0;
        assert_equal(bg_read_number(cases[i].text, 2, &value), cases[i].spelling);
        assert_equal(value, cases[i].hundredths);
    }
}

static void push_to_limit(const BgShape *shape, char *record, bool high) {
    for (const BgField *field = shape->fields; field < shape->fields + shape->count; field++) {
        bool amount = field->kind == BG_KIND_INT || field->kind == BG_KIND_DECIMAL;
        for (int i = 0; amount && i < bg_field_elements(field); i++) {
            bg_element_set(field, record + field->offset + (size_t)i * bg_element_size(field),
                           high ? bg_field_max(field) : field->min);
        }
    }
}

static void play_a_month(void) {
    game_open(quiet_settings(), &balance);
    BgPlayerId ilya = game_found("Ilya");
    for (int building = 1; building <= 4; building++) {
        command(ilya, "dev_set_level", "{'building':%d,'level':9}", building);
        try_command(ilya, "upgrade", "{'building':%d}", building);
    }
    try_command(ilya, "build", "{'type':'house','x':0,'y':0}");
    command(ilya, "fill_jobs", "{}");
    command(ilya, "dev_advance", "{'seconds':%d}", 30 * BG_DAY);
    view(ilya, "city", "{}");
    view(ilya, "catalog", "{}");
    game_reload();
}

// The sanitizers would report an overflow, and the driver a fault.
TEST(a_town_runs_at_the_ends_of_the_balances_ranges) {
    const BgBalance defaults = game.balance;
    for (int ends = 0; ends < 8; ends++) {
        balance = defaults;
        push_to_limit(file_named("constants")->shape, (char *)&balance.constants, ends & 1);
        // What shapes the map stays as it is.
        size_t map = offsetof(BgConstants, counter_bonus);
        memcpy((char *)&balance.constants + map, (const char *)&defaults.constants + map,
               sizeof defaults.constants - map);
        balance.constants.grid_size = defaults.constants.grid_size;
        for (int i = 0; i < BG_RESOURCES; i++) {
            push_to_limit(file_named("resources")->shape, (char *)&balance.resources[i], ends & 2);
        }
        for (int i = 0; i < BG_JOBS; i++) {
            push_to_limit(file_named("jobs")->shape, (char *)&balance.jobs[i], ends & 4);
        }
        assert_true(bg_balance_makes_sense(&balance, &why));
        play_a_month();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(a_file_as_people_save_it_reads_like_a_clean_one),
        IN_GAME(an_edit_is_read_exactly),
        IN_GAME(a_line_has_the_same_number_whatever_ends_it),
        IN_GAME(a_bad_file_is_refused_with_its_name_and_the_cause),
        IN_GAME(numbers_are_read_as_people_type_them),
        IN_GAME(a_town_runs_at_the_ends_of_the_balances_ranges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
