// A row of effects.csv changes its number, and no other, for as long as its source is on.
#include <stdio.h>
#include <stdlib.h>

#include "contracts/army.h"
#include "contracts/population.h"
#include "game/town/boons.h"
#include "support/balances.h"
#include "support/driver.h"

#define HEADER "source,stat,scope,value\n"

static BgPlayerId ilya;

static int set_up(void **state) {
    return game_set_up(state);
}

static void open_with(const char *effects) {
    BgBalance balance = balance_with_boons(effects);
    game_open(quiet_settings(), &balance);
    ilya = game_found("Ilya");
}

// In hundredths, so that whole numbers and rates read alike.
static int64_t figure(const char *name, const char *arguments, const char *path) {
    view(ilya, name, "%s", arguments);
    assert_that(json_is_number(json_at("%s", path)));
    return (int64_t)(json_number_value(json_at("%s", path)) * 100 + 0.5);
}

TEST(one_row_changes_one_number_while_its_source_is_on) {
    static const char *const five = "{'troop':'infantry','count':5}";
    const struct {
        const char *row;
        const char *view;
        const char *arguments;
        const char *path;
        int64_t without;
        int64_t with;
    } cases[] = {
        {"yield,farmer,0.25", "city", "{}", "jobs.farmer.per_worker", 100, 125},
        {"yield,farmer,0.25", "city", "{}", "jobs.woodcutter.per_worker", 100, 100},
        {"yield,,0.25", "city", "{}", "resources.stone.per_hour", 3200, 4000},
        {"dues,gold,0.5", "city", "{}", "resources.gold.per_hour", 200, 300},
        {"cap,wood,0.1", "city", "{}", "resources.wood.cap", 100000, 110000},
        {"cap,crystals,0.1", "city", "{}", "resources.crystals.cap", 50000, 55000},
        {"housing,,0.1", "city", "{}", "population.housing_cap", 30000, 33000},
        {"housing,,0.1", "building", "{'building':1}", "next.housing_cap", 35000, 38500},
        {"places,farmer,-0.5", "city", "{}", "jobs.farmer.places", 10000, 5000},
        {"meals,,-0.5", "city", "{}", "population.food_per_hour", 3400, 1700},
        {"growth,,1", "training", five, "regrowth_seconds", 720000, 360000},
        {"building_price,house,-0.25", "catalog", "{}", "buildings.0.price.stone", 3000, 2300},
        {"building_time,farm,-0.5", "building", "{'building':2}", "next.seconds", 2000, 1000},
        {"training_price,,-0.2", "training", five, "price.food", 7500, 6000},
        {"training_time,infantry,1", "training", five, "seconds", 7500, 15000},
        {"hurry_price,,1", "city", "{}", "orders.0.hurry.price.crystals", 100, 200},
    };
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        char csv[128];
        snprintf(csv, sizeof csv, HEADER "revel,%s\n", cases[i].row);
        open_with(csv);
        command(ilya, "dev_add_troops", "{'troop':'infantry','count':5}");
        command(ilya, "upgrade", "{'building':1}");
        for (int turn = 0; turn < 3; turn++) {
            set_source(ilya, (BgSourceState){"revel", turn % 2});
            int64_t found = figure(cases[i].view, cases[i].arguments, cases[i].path);
            if (found != (turn % 2 ? cases[i].with : cases[i].without)) {
                fail_at(HERE, "%s: %s is %lld", cases[i].row, cases[i].path, (long long)found);
            }
        }
    }
}

TEST(what_is_paid_is_what_was_shown) {
    open_with(HEADER "town,building_price,,-0.5\ntown,hurry_price,,1\n");
    command(ilya, "upgrade", "{'building':1}");
    command(ilya, "hurry", "{'order':%d}", (int)number_at("order"));
    view(ilya, "city", "{}");
    assert_equal(number_at("resources.wood.amount"), 750);
    assert_equal(number_at("resources.crystals.amount"), 18);
}

static bool lose_ten(BgRealm *realm, void *context) {
    (void)context;
    return bg_army(realm)->lose_defenders(realm, ilya, TROOPS(10), &(BgTroops){0});
}

TEST(the_wounded_heal_sooner) {
    open_with(HEADER "town,healing_time,,-0.25\n");
    game_transact(lose_ten, NULL);
    view(ilya, "city", "{}");
    assert_equal(number_at("healed_at"), 3 * BG_HOUR);
}

TEST(values_add_up_by_level_within_the_bounds_and_are_listed) {
    open_with(HEADER "town,yield,,0.1\nplough,yield,farmer,1\ndrought,yield,,-0.5\n");
    set_source(ilya, (BgSourceState){"plough", 2, 500});
    assert_equal(figure("city", "{}", "jobs.farmer.per_worker"), 310);
    assert_equal(number_at("changes_at"), 500);
    assert_equal(figure("effects", "{}", "effects.1.value"), 200);
    assert_string_equal(text_at("effects.1.source"), "plough");
    assert_string_equal(text_at("effects.1.stat"), "yield");
    assert_string_equal(text_at("effects.1.scope"), "farmer");
    assert_equal(number_at("effects.1.until"), 500);
    assert_that(!json_at("effects.0.scope") && !json_at("effects.0.until") &&
                !json_at("effects.2"));
    set_source(ilya, (BgSourceState){"plough", 9});
    game_advance(600);
    assert_equal(figure("city", "{}", "jobs.farmer.per_worker"), 400);
    assert_equal(figure("effects", "{}", "totals.0.value"), 300);
    set_source(ilya, (BgSourceState){"drought", 50});
    assert_equal(figure("city", "{}", "jobs.farmer.per_worker"), 25);
    BgPlayerId other = game_found("Dobrynya");
    view(other, "effects", "{}");
    assert_that(json_at("effects.0") && !json_at("effects.1"));
}

TEST(a_building_counts_by_its_level_and_shows_its_true_gain) {
    open_with(HEADER "sawmill,yield,woodcutter,0.5\nsawmill,places,stonecutter,0.25\n");
    assert_equal(figure("city", "{}", "jobs.woodcutter.per_worker"), 150);
    assert_equal(figure("building", "{'building':3}", "next.gives.per_worker"), 220);
    command(ilya, "dev_set_level", "{'building':3,'level':2}");
    assert_equal(figure("city", "{}", "jobs.woodcutter.per_worker"), 220);
    assert_equal(number_at("jobs.stonecutter.places"), 120);
    assert_equal(number_at("jobs.stonecutter.workers"), 60);
}

TEST(a_source_ends_on_time_through_a_reload_and_with_a_restart) {
    open_with(HEADER "revel,dues,gold,1\n");
    game_advance(BG_HOUR / 2);
    set_source(ilya, (BgSourceState){"revel", 1, 2 * BG_HOUR});
    game_reload();
    game_reload_rows();
    game_advance(9 * BG_HOUR / 2);
    view(ilya, "city", "{}");
    assert_equal(number_at("resources.gold.amount"), 150 + 5 * 2 + 3);
    set_source(ilya, (BgSourceState){"revel", 1, BG_DAY});
    command(ilya, "restart", "{}");
    view(ilya, "effects", "{}");
    assert_that(!json_at("effects.0"));
    game_check();
}

static BgMarchId send_gatherers(void) {
    view(ilya, "nearest", "{'kind':'node'}");
    command(ilya, "march", "{'mission':'gather','x':%d,'y':%d,'troops':{'infantry':5}}",
            (int)number_at("x"), (int)number_at("y"));
    return (BgMarchId){number_at("march")};
}

static BgFixed attack_share(BgMarchId march, const BgSourceState *supposing) {
    return bg_effects(game.realm)
        ->share(game.realm, &(BgEffectQuery){ilya, BG_STAT_ATTACK, BG_INFANTRY, march, supposing});
}

TEST(a_source_of_one_march_counts_for_it_alone_and_ends_with_it) {
    open_with(HEADER "town,attack,,0.1\nrevel,attack,infantry,0.2\n");
    BgMarchId march = send_gatherers();
    assert_equal(attack_share(march, &(BgSourceState){"revel", 3}), 700000);
    set_source(ilya, (BgSourceState){"revel", 2, .march = march});
    game_reload();
    assert_equal(attack_share(march, NULL), 500000);
    assert_equal(attack_share((BgMarchId){0}, NULL), 100000);
    assert_equal(attack_share((BgMarchId){march.n + 1}, NULL), 100000);
    assert_equal(bg_effects(game.realm)->level(game.realm, ilya, "revel", march), 2);
    view(ilya, "effects", "{}");
    assert_equal(number_at("effects.1.march"), march.n);
    game_advance(BG_DAY);
    assert_equal(bg_effects(game.realm)->level(game.realm, ilya, "revel", march), 0);
    game_check();
}

TEST(a_save_that_lost_a_march_loses_its_source_and_a_renamed_source_is_damage) {
    open_with(HEADER);
    set_source(ilya, (BgSourceState){"revel", 2, .march = send_gatherers()});
    char *save = strdup(game_save());
    assert_that(save);
    strstr(save, "\"source\":\"revel\"")[strlen("\"source\":\"")] = 'b';
    BgCode code = game_load(save);
    free(save);
    assert_equal(code, BG_DAMAGED_SAVE);
    assert_equal(game_load(game_save_without("world")), BG_OK);
    assert_null(strstr(game_save(), "\"source\":\"revel\""));
}

TEST(a_modules_long_table_of_text_is_kept_with_the_realm) {
    open_with(HEADER);
    game.obeys_saved_balance = true;
    BgBalance changed = game.balance;
    BgBuffer csv = {0};
    bg_buffer_add_text(&csv, "boon;story;price\n");
    for (int i = 0; i < 700; i++) {
        char line[160];
        snprintf(line, sizeof line, "b%d;\"Сказ, \"\"былина\"\";\nо камне на распутье %d\";%d\n", i,
                 i, i);
        bg_buffer_add_text(&csv, line);
    }
    lay_over(&changed, "boons", bg_buffer_text(&csv));
    bg_buffer_free(&csv);
    lay_over(&changed, "constants", "key,value\nboons_held,7\n");
    lay_over(&changed, "effects", HEADER "b699,cap,,1\n");
    assert_true(bg_game_rebalance(game.realm, &changed));
    set_source(ilya, (BgSourceState){"b699", 1});
    game_reload();
    game_reload_rows();
    assert_contains(game_save(), "\"boons.3\"");
    assert_true(same_balance(bg_balance(game.realm), &changed));
    const BoonConstants *constants = bg_lines(bg_balance(game.realm), &boon_constants).items;
    assert_equal(constants->boons_held, 7);
    assert_equal(figure("city", "{}", "resources.wood.cap"), 200000);
    view(ilya, "rules", "{}");
    assert_string_equal(text_at("boons.699.story"), "Сказ, \"былина\";\nо камне на распутье 699");
    assert_equal(number_at("constants.boons_held"), 7);
    assert_true(bg_game_rebalance(game.realm, &game.balance));
    assert_null(strstr(game_save(), "boons.2"));
    assert_equal(figure("city", "{}", "resources.wood.cap"), 100000);
}

TEST(a_designers_effects_change_the_rows_that_they_name_and_add_the_rest) {
    BgBalance balance =
        balance_with_boons(HEADER "town,cap,wood,0.5\ntown,cap,,0.25\ntown,dues,,1\n");
    lay_over(&balance, "effects", HEADER "town,cap,wood,0\ntown,cap,food,1\ngone,cap,,0\n");
    game_open(quiet_settings(), &balance);
    ilya = game_found("Ilya");
    assert_equal(figure("city", "{}", "resources.wood.cap"), 125000);
    assert_equal(number_at("resources.food.cap"), 2250);
    assert_equal(figure("city", "{}", "resources.gold.per_hour"), 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(one_row_changes_one_number_while_its_source_is_on),
        IN_GAME(what_is_paid_is_what_was_shown),
        IN_GAME(the_wounded_heal_sooner),
        IN_GAME(values_add_up_by_level_within_the_bounds_and_are_listed),
        IN_GAME(a_building_counts_by_its_level_and_shows_its_true_gain),
        IN_GAME(a_source_ends_on_time_through_a_reload_and_with_a_restart),
        IN_GAME(a_source_of_one_march_counts_for_it_alone_and_ends_with_it),
        IN_GAME(a_save_that_lost_a_march_loses_its_source_and_a_renamed_source_is_damage),
        IN_GAME(a_modules_long_table_of_text_is_kept_with_the_realm),
        IN_GAME(a_designers_effects_change_the_rows_that_they_name_and_add_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
