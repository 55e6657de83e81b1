// A realm keeps its balance, and changes it without loss.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/balances.h"
#include "support/driver.h"
#include "support/stored.h"

static BgPlayerId ilya;
static BgBalance changed;

static int set_up(void **state) {
    game_set_up(state);
    game.obeys_saved_balance = true;
    ilya = game_found("Ilya");
    changed = example_balance();
    return 0;
}

static void rebalance(void) {
    check_outcome(HERE, bg_game_rebalance(game.realm, &changed), bg_refusal(game.realm), BG_OK);
    check_no_failures(HERE);
}

static BgFixed growth(void) {
    return bg_constants(game.realm)->growth_per_hour;
}

// The save with another text for one file.
static BgCode load_with(const char *file, const char *csv) {
    json_t *root = json_loads(game_save(), 0, NULL);
    json_t *sections = json_object_get(root, "sections");
    json_t *row = json_array_get(json_object_get(json_object_get(sections, "balance"), "files"), 0);
    assert_equal(json_object_set_new(row, "file", json_string(file)), 0);
    assert_equal(json_object_set_new(row, "csv", json_string(csv)), 0);
    char *text = json_dumps(root, 0);
    json_decref(root);
    BgCode code = game_load(text);
    free(text);
    return code;
}

static bool reset_all(BgRealm *realm, void *context) {
    (void)context;
    return bg_save(realm)->reset_all(realm);
}

TEST(the_balance_outlasts_both_kinds_of_save_and_a_reset) {
    changed.constants.growth_per_hour = 7125000;
    changed.troops[BG_ARCHER].beats = BG_NONE;
    set_quest_count(&changed, 2);
    rebalance();
    game_reload();
    game_reload_rows();
    game_transact(reset_all, NULL);
    game_reload();
    assert_true(same_balance(bg_balance(game.realm), &changed));
}

TEST(a_realm_keeps_its_balance_when_a_release_has_another) {
    BgFixed first = growth();
    game.balance.constants.growth_per_hour++;
    game_reload_rows();
    assert_equal(growth(), first);
}

TEST(a_store_hears_of_the_change_and_of_no_repeat) {
    Stored stored = {0};
    assert_true(bg_visit_rows(game.realm, stored_put, &stored));
    assert_true(bg_track_changes(game.realm));
    changed.constants.growth_per_hour++;
    rebalance();
    assert_true(bg_take_changes(game.realm, stored_put, &stored));
    assert_true(stored_matches(&stored, game.realm));
    stored_free(&stored);
    rebalance();
    assert_that(bg_change_count(game.realm) == 0);
}

TEST(a_change_applies_from_its_moment) {
    command(ilya, "dev_set_resources", "{'metal':0}");
    changed.resources[BG_METAL].town_hall_per_hour = 3 * BG_ONE;
    rebalance();
    game_advance(2 * BG_HOUR);
    changed.resources[BG_METAL].town_hall_per_hour = 100 * BG_ONE;
    rebalance();
    game_advance(BG_HOUR);
    view(ilya, "city", "{}");
    assert_equal(number_at("resources.metal.amount"), 106);
}

TEST(stocks_and_people_stay_under_lower_limits) {
    command(ilya, "dev_set_resources", "{'wood':900}");
    view(ilya, "city", "{}");
    int64_t people = number_at("population.total");
    changed.resources[BG_WOOD].cap = 500;
    changed.constants.housing_base = 5;
    changed.jobs[BG_WOODCUTTER].places = 3;
    rebalance();
    game_advance(BG_HOUR);
    game_reload();
    view(ilya, "city", "{}");
    assert_equal(number_at("resources.wood.amount"), 900);
    assert_equal(number_at("resources.wood.cap"), 500);
    assert_equal(number_at("jobs.woodcutter.workers"), 3);
    assert_equal(number_at("population.total"), people);
}

TEST(a_reserve_that_may_no_longer_work_leaves_its_jobs) {
    changed.constants.reserve_may_work = false;
    changed.levels[0].reserve = changed.constants.start_civilians - 7;
    rebalance();
    view(ilya, "city", "{}");
    assert_equal(number_at("population.workers"), 7);
    assert_equal(number_at("jobs.farmer.workers"), 7);
}

TEST(orders_and_marches_keep_their_terms) {
    view(ilya, "city", "{}");
    int64_t wood = number_at("resources.wood.amount");
    view(ilya, "map", "{'x':%d,'y':%d,'radius':8}", (int)number_at("x"), (int)number_at("y"));
    int camp = 0;
    while (strcmp(text_at("objects.%d.kind", camp), "camp") != 0) {
        camp++;
    }
    command(ilya, "march", "{'mission':'attack','x':%d,'y':%d,'troops':{'infantry':5}}",
            (int)number_at("objects.%d.x", camp), (int)number_at("objects.%d.y", camp));
    command(ilya, "upgrade", "{'building':1}");
    view(ilya, "city", "{}");
    int64_t done_at = number_at("orders.0.done_at");
    int64_t arrives_at = number_at("marches.0.arrives_at");
    changed.levels[1].upgrade_seconds = BG_DAY;
    changed.buildings[BG_TOWN_HALL].price = GOODS([BG_WOOD] = 1);
    changed.troops[BG_INFANTRY].seconds_per_tile = BG_HOUR;
    rebalance();
    view(ilya, "city", "{}");
    assert_equal(number_at("orders.0.done_at"), done_at);
    assert_equal(number_at("marches.0.arrives_at"), arrives_at);
    command(ilya, "cancel", "{'order':%d}", (int)number_at("orders.0.id"));
    view(ilya, "city", "{}");
    assert_equal(number_at("resources.wood.amount"), wood);
}

TEST(a_living_realm_plays_on_when_its_map_and_limits_change) {
    game_open(bg_default_settings(), NULL);
    for (int round = 0; round < 6; round++) {
        game_advance(7 * BG_HOUR);
        bool lean = round % 2 == 0;
        changed.constants.camp_density = changed.constants.node_density = lean ? 0 : BG_ONE;
        changed.constants.home_camp_tiles = lean ? 2 : 10;
        changed.constants.plot_side = lean ? BG_MIN_PLOT : BG_MAX_PLOT;
        changed.constants.people_per_soldier = lean ? 3 : 1;
        changed.constants.upgrade_queue = changed.constants.training_queue = lean ? 1 : 3;
        changed.buildings[BG_HOUSE].width = lean ? 4 : 1;
        changed.jobs[BG_STONECUTTER].building = lean ? BG_HOUSE : BG_QUARRY;
        rebalance();
        game_reload_rows();
    }
    game_advance(BG_DAY);
    game_check();
}

TEST(a_grid_that_would_lose_a_building_is_refused) {
    command(ilya, "build", "{'type':'house','x':%d,'y':0}", changed.constants.grid_size - 2);
    game_advance(BG_HOUR);
    uint64_t hash = game_hash();
    changed.constants.grid_size--;
    check_outcome(HERE, bg_game_rebalance(game.realm, &changed), bg_refusal(game.realm),
                  BG_BAD_BALANCE);
    assert_contains(bg_refusal(game.realm)->detail, "the house of player 1 off the grid");
    assert_that(game_hash() == hash);
}

TEST(a_refused_save_leaves_the_old_balance_in_force) {
    changed.constants.growth_per_hour = 9 * BG_ONE;
    rebalance();
    static const char *const damage[][3] = {
        {"constants", "key,value\ngrowth_per_hour,-1\n", "line 2, column B"},
        {"constants", "key,value\nluck_steps,2\n", "must be odd"},
        {"weather", "", "\"weather\" is unknown"},
    };
    for (int i = 0; i < BG_COUNT_OF(damage); i++) {
        assert_equal(load_with(damage[i][0], damage[i][1]), BG_DAMAGED_SAVE);
        assert_contains(bg_refusal(game.realm)->detail, "Section \"balance\" is damaged");
        assert_contains(bg_refusal(game.realm)->detail, damage[i][2]);
        assert_equal(growth(), 9 * BG_ONE);
    }
    // Refused only after its own balance has been read.
    char *save = strdup(game_save());
    assert_that(save);
    char *hall = strstr(save, "\"type\":\"town_hall\"");
    const char *house = "\"type\":    \"house\"";
    for (int i = 0; hall && house[i]; i++) {
        hall[i] = house[i];
    }
    changed.constants.growth_per_hour = BG_ONE;
    rebalance();
    BgCode code = game_load(save);
    free(save);
    assert_equal(code, BG_DAMAGED_SAVE);
    assert_equal(growth(), BG_ONE);
}

TEST(a_number_that_a_save_lacks_takes_its_built_in_value) {
    changed.constants.node_max++;
    rebalance();
    assert_equal(load_with("constants", "value,key\n9,growth_per_hour\n"), BG_OK);
    assert_equal(growth(), 9 * BG_ONE);
    assert_equal(bg_constants(game.realm)->node_max, game.balance.constants.node_max);
    assert_contains(game_save(), "node_max,");
}

TEST(a_save_without_the_section_has_the_built_in_balance) {
    BgFixed built_in = growth();
    game.balance.constants.growth_per_hour++;
    assert_equal(game_load(game_save_without("balance")), BG_OK);
    assert_equal(growth(), built_in);
    game_reload_rows();
    assert_equal(growth(), built_in);
}

static void assert_change_refused(const char *cause) {
    BgRefusal refusal;
    BgRealm *created = bg_game_create(bg_settings(game.realm), &changed, &refusal);
    check_outcome(HERE, created != NULL, &refusal, BG_BAD_BALANCE);
    assert_contains(refusal.detail, cause);
    uint64_t before = game_hash();
    check_outcome(HERE, bg_game_rebalance(game.realm, &changed), bg_refusal(game.realm),
                  BG_BAD_BALANCE);
    assert_contains(bg_refusal(game.realm)->detail, cause);
    assert_that(game_hash() == before);
    changed = example_balance();
}

TEST(a_balance_that_could_not_be_loaded_is_refused) {
    changed.constants.max_offline_hours = 0;
    assert_change_refused("max_offline_hours");
    changed.troops[BG_ARCHER].strength = -1;
    assert_change_refused("strength");
    changed.constants.node_min = changed.constants.node_max + 1;
    assert_change_refused("node_min");
    changed.constants.luck_steps++;
    assert_change_refused("constants, luck_steps, value: It must be odd");
    changed.troops[BG_ARCHER].beats = 1 << 30;
    assert_change_refused("troops, archer, beats: It is out of range.");
    quests_of(&changed)[1].quest[1] = ',';
    assert_change_refused("quests, 2, quest");
    memset(quests_of(&changed)[1].quest, 'a', BG_QUEST_ID_SIZE);
    assert_change_refused("quests, 2, quest");
    game_reload_rows();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(the_balance_outlasts_both_kinds_of_save_and_a_reset),
        IN_GAME(a_realm_keeps_its_balance_when_a_release_has_another),
        IN_GAME(a_store_hears_of_the_change_and_of_no_repeat),
        IN_GAME(a_change_applies_from_its_moment),
        IN_GAME(stocks_and_people_stay_under_lower_limits),
        IN_GAME(a_reserve_that_may_no_longer_work_leaves_its_jobs),
        IN_GAME(orders_and_marches_keep_their_terms),
        IN_GAME(a_living_realm_plays_on_when_its_map_and_limits_change),
        IN_GAME(a_grid_that_would_lose_a_building_is_refused),
        IN_GAME(a_balance_that_could_not_be_loaded_is_refused),
        IN_GAME(a_refused_save_leaves_the_old_balance_in_force),
        IN_GAME(a_number_that_a_save_lacks_takes_its_built_in_value),
        IN_GAME(a_save_without_the_section_has_the_built_in_balance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
