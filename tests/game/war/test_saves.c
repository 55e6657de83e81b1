// The war's sections in a save: whole, missing and damaged.
#include <stdlib.h>
#include <string.h>

#include "game/war/campaign.h"
#include "support/damage.h"

// A city with a row in every table: 10 soldiers are in the garrison, 5 gather (march
// 3), 7 are on their way to a neighbour (march 4), and 8 recruits are in training besides.
static int set_up(void **state) {
    campaign_set_up(state);
    game.balance.constants.truce_hours = 0;
    build_barracks();
    enlist("infantry", 70);
    attack(HOME_CAMP, "infantry", 40);
    attack(WEAKEST_CITY, "infantry", 60);
    game_advance(200);
    command(ILYA, "set_garrison", "{'troop':'infantry','count':10}");
    gather(METAL_NODE, "infantry", 5);
    game_advance(100);
    attack(WEAKEST_CITY, "infantry", 7);
    command(ILYA, "train", "{'troop':'infantry','count':8}");
    return 0;
}

#define SAVE_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, game_tear_down)

TEST(a_war_goes_on_from_a_save_as_it_would_have) {
    char *save = strdup(game_save());
    game_advance(BG_DAY);
    uint64_t hash = game_hash();
    game_open(quiet_settings(), NULL);
    assert_equal(game_load(save), BG_OK);
    free(save);
    game_reload_rows();
    game_advance(BG_DAY);
    assert_that(game_hash() == hash);
}

TEST(the_garrison_is_saved_and_so_are_its_losses) {
    command(WEAKEST, "dev_add_troops", "{'troop':'cavalry','count':4}");
    command(WEAKEST, "set_garrison", "{'troop':'cavalry','count':4}");
    game.balance.troops[BG_INFANTRY].strength = 100;
    game_reload();
    assert_equal(city_number(ILYA, "army.infantry.garrison"), 10);
    game_advance(83);
    int32_t struck =
        BG_NEWS(BgFightNews, last_event(BG_BATTLE_FOUGHT))->battle.defender.losses.of[BG_CAVALRY];
    assert_in_range(struck, 2, 4);
    game_reload_rows();
    assert_equal(city_number(WEAKEST, "army.cavalry.garrison"), 4 - struck);
    assert_equal(number_at("army.cavalry.wounded"), struck / 2);
}

TEST(a_save_from_before_the_war_starts_it_anew_with_no_second_kit) {
    int64_t wood = city_number(ILYA, "resources.wood.amount");
    load_without("army world treaties mail march_reports bots");
    assert_equal(city_number(ILYA, "resources.wood.amount"), wood);
    assert_equal(number_at("population.soldiers") + number_at("population.in_training"), 0);
    assert_equal(number_at("population.civilians"), 270);
    assert_that(number_at("x") == 128 && length_at("marches") == 0);
    assert_equal(bg_last_id(game.realm, BG_PLAYER_IDS), 13);
    enlist("infantry", 30);
    assert_equal(attack(HOME_CAMP, "infantry", 30), 5);
    game_advance(BG_DAY);
    assert_equal(city_number(ILYA, "unread_reports"), 1);
}

TEST(without_world_the_marchers_are_home) {
    int64_t soldiers = city_number(ILYA, "population.soldiers");
    load_without("world");
    assert_equal(city_number(ILYA, "army.infantry.free"), soldiers - 10);
    assert_equal(number_at("population.soldiers"), soldiers);
}

TEST(without_army_the_marches_are_gone_and_the_node_free) {
    load_without("army");
    assert_equal(game_pending_timers(), 0);
    view(ILYA, "map", "{" METAL_NODE ",'radius':0}");
    assert_that(!flag_at("objects.0.taken"));
}

TEST(without_population_an_order_still_ends) {
    int64_t soldiers = city_number(ILYA, "population.soldiers");
    command(ILYA, "recall", "{'march':4}");
    load_without("population");
    game_advance(BG_HOUR);
    assert_equal(city_number(ILYA, "population.in_training"), 0);
    assert_equal(number_at("population.soldiers"), soldiers + 8);
}

static const Damage damages[] = {
    {"army", "ranks", 0, NULL},
    {"army", "ranks", 0, "{\"free\":{\"infantry\":-1}}"},
    {"army", "ranks", 0, "{\"free\":{\"infantry\":100000}}"},
    {"army", "ranks", 0, "{\"garrison\":{\"dragon\":1}}"},
    {"army", "ranks", 0, "{\"last_march\":3}"},
    {"army", "ranks", 0, "{\"last_march\":5}"},
    {"army", "training", 0, "{\"count\":0}"},
    {"army", "training", 0, "{\"done_at\":1}"},
    {"army", "training", 0, "{\"people\":9}", "population"},
    {"army", "training_timers", 0, NULL},
    {"army", "wounded", 0, NULL},
    {"army", "wounded", 0, "{\"troops\":{\"infantry\":100000,\"archer\":100000}}"},
    {"army", "healing_timers", 0, "{\"subject\":1}"},
    {"army", "detachments", 0, NULL, "world"},
    {"army", "detachments", 0, "{\"id\":99}"},
    {"world", "map", 0, NULL},
    {"world", "map", 0, "{\"plot_side\":7}"},
    {"world", "sites", 0, NULL},
    {"world", "sites", 0, "{\"x\":129}"},
    {"world", "sites", 0, "{\"x\":999}"},
    {"world", "sites", 1, "{\"x\":128,\"y\":128}"},
    {"world", "camps", 0, "{\"left\":{\"infantry\":100000,\"archer\":1}}"},
    {"world", "nodes", 0, NULL},
    {"world", "nodes", 0, "{\"march\":4}"},
    {"world", "nodes", 0, "{\"left\":1}"},
    {"world", "nodes", 0, "{\"full_at\":1}"},
    {"world", "marches", 0, NULL},
    {"world", "marches", 0, "{\"mission\":\"attack\"}"},
    {"world", "marches", 0, "{\"target\":{\"kind\":\"node\"}}"},
    {"world", "marches", 0, "{\"target\":{\"kind\":\"node\",\"resource\":\"metal\",\"player\":2}}"},
    {"world", "marches", 1, "{\"state\":\"gathering\"}"},
    {"world", "marches", 1, "{\"state\":\"returning\"}"},
    {"world", "marches", 1, "{\"target\":{\"kind\":\"city\",\"player\":99}}"},
    {"world", "marches", 1, "{\"x\":256}"},
    {"world", "marches", 1, "{\"arrives_at\":9999}"},
    {"world", "marches", 1, "{\"since\":301}"},
    {"world", "march_timers", 0, NULL},
    {"world", "approaches", 0, NULL},
    {"world", "approaches", 0, "{\"from\":3}"},
    {"march_reports", "battles", 0, "{\"battle_id\":0}"},
    {"march_reports", "battles", 0, "{\"id\":99}"},
    {"march_reports", "battles", 0, "{\"owner\":99}"},
    {"bots", "census", 0, NULL},
    {"bots", "census", 0, "{\"founded\":-1}"},
};

TEST(a_damaged_row_is_refused_by_its_sections_name) {
    assert_damages_refused(damages, BG_COUNT_OF(damages));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_TEST(a_war_goes_on_from_a_save_as_it_would_have),
        SAVE_TEST(the_garrison_is_saved_and_so_are_its_losses),
        SAVE_TEST(a_save_from_before_the_war_starts_it_anew_with_no_second_kit),
        SAVE_TEST(without_world_the_marchers_are_home),
        SAVE_TEST(without_army_the_marches_are_gone_and_the_node_free),
        SAVE_TEST(without_population_an_order_still_ends),
        SAVE_TEST(a_damaged_row_is_refused_by_its_sections_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
