// Plain numbers, and the ends of the balance's ranges.
#include <stdio.h>
#include <string.h>

#include "contracts/effects.h"
#include "game/balance/sense.h"
#include "game/balance/values.h"
#include "game/spelling.h"
#include "support/balances.h"
#include "support/driver.h"

static BgBalance balance;

static int set_up(void **state) {
    return game_set_up(state);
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

static void push_to_limit(const char *name, bool high) {
    BgFile file = bg_file_named(&balance, name);
    int columns = bg_file_columns(&file);
    for (int cell = 0; cell < bg_file_lines(&file) * columns; cell++) {
        BgValue value = bg_file_value(&file, cell / columns, cell % columns);
        // A module's own constants bound one another, so they cannot all be at an end.
        bool own = !file.part && (uintptr_t)value.at - (uintptr_t)&balance >= sizeof balance;
        if (!own && (value.field->kind == BG_KIND_INT || value.field->kind == BG_KIND_DECIMAL)) {
            bg_element_set(value.field, value.at,
                           high ? bg_field_max(value.field) : value.field->min);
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

static void raise_every_stat(void) {
    char csv[2048] = "source,stat,value\n";
    for (int stat = 0; stat < BG_STATS; stat++) {
        snprintf(csv + strlen(csv), sizeof csv - strlen(csv), "town,%s,4\n", bg_stats.names[stat]);
    }
    lay_over(&balance, "effects", csv);
    push_to_limit("stats", true);
}

// The sanitizers would report an overflow, and the driver a fault.
TEST(a_town_runs_at_the_ends_of_the_balances_ranges) {
    const BgBalance defaults = game.balance;
    for (int ends = 0; ends < 16; ends++) {
        balance = defaults;
        push_to_limit("constants", ends & 1);
        // What shapes the map stays as it is.
        size_t map = offsetof(BgConstants, counter_bonus);
        memcpy((char *)&balance.constants + map, (const char *)&defaults.constants + map,
               sizeof defaults.constants - map);
        balance.constants.grid_size = defaults.constants.grid_size;
        push_to_limit("resources", ends & 2);
        push_to_limit("jobs", ends & 4);
        if (ends & 8) {
            raise_every_stat();
        }
        BgRefusal why;
        check_outcome(HERE, bg_balance_is_sound(&balance, &why), &why, BG_OK);
        play_a_month();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(numbers_are_read_as_people_type_them),
        IN_GAME(a_town_runs_at_the_ends_of_the_balances_ranges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
