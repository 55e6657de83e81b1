// A town as its owner meets it: through commands and views, with every module wired in.
#include "contracts/settlement.h"
#include "support/driver.h"

// A new city's buildings, in the first city of a realm.
enum {
    HALL = 1,
    FARM,
    SAWMILL,
    QUARRY
};

static BgPlayerId ilya;

static int set_up(void **state) {
    game_set_up(state);
    ilya = game_found("Ilya");
    return 0;
}

static BgGoods stocks_of(BgPlayerId player) {
    view(player, "city", "{}");
    BgGoods stocks;
    for (int i = 0; i < BG_RESOURCES; i++) {
        stocks.of[i] = (int32_t)number_at("resources.%s.amount", bg_resources.names[i]);
    }
    return stocks;
}

static int order_upgrade(int building) {
    command(ilya, "upgrade", "{'building':%d}", building);
    return (int)number_at("order");
}

static void assert_new_city(BgPlayerId player) {
    assert_goods(stocks_of(player), GOODS(900, 500, 600, 150, 150, 20));
    assert_equal(number_at("town_hall_level"), 1);
    assert_equal(number_at("population.total"), 300);
    assert_equal(number_at("population.civilians"), 270);
    assert_equal(number_at("population.workers"), 120);
    assert_equal(number_at("population.recruitable"), 140);
    assert_equal(number_at("army.infantry.free"), 30);
    assert_equal(fixed_at("population.food_per_hour"), 33 * BG_ONE);
    assert_equal(fixed_at("resources.food.per_hour"), 7 * BG_ONE);
    assert_equal(length_at("buildings"), 4);
    assert_equal(length_at("orders"), 0);
    assert_false(flag_at("population.starving"));
}

TEST(a_new_city_grows_only_once_it_has_a_house) {
    assert_new_city(ilya);
    game_advance(10 * BG_HOUR);
    assert_goods(stocks_of(ilya), GOODS(1000, 570, 920, 170, 170, 20));
    assert_equal(number_at("population.total"), 300);
    assert_equal(fixed_at("population.growth_per_hour"), 0);
    command(ilya, "build", "{'type':'house','x':2,'y':2}");
    command(ilya, "dev_advance", "{'seconds':36000}");
    assert_equal(number_at("now"), 20 * BG_HOUR);
    view(ilya, "city", "{}");
    assert_equal(number_at("population.total"), 325);
    assert_equal(number_at("population.idle"), 175);
    assert_equal(number_at("changes_at"), 20 * BG_HOUR + 24 * 60);
    assert_equal(number_at("population.full_at"), 30 * BG_HOUR);
    assert_null(json_at("population.famine"));
}

TEST(a_famine_comes_when_foretold_and_lifts_with_the_first_farmers) {
    command(ilya, "set_workers", "{'job':'farmer','count':0}");
    command(ilya, "dev_set_resources", "{'food':33,'wood':0}");
    view(ilya, "city", "{}");
    assert_equal(number_at("population.famine_at"), BG_HOUR);
    game_advance(3 * BG_HOUR);
    assert_equal(stocks_of(ilya).of[BG_WOOD], 40 + 2 * 20);
    assert_true(flag_at("population.starving"));
    assert_equal(number_at("population.starving_since"), BG_HOUR);
    assert_equal(number_at("population.farmers_needed"), 33);
    assert_equal(number_at("population.total"), 300);
    assert_contains(bg_buffer_text(&game.text), "\"famine\":{\"remedy\":\"send\",\"farmers\":50,"
                                                "\"dues\":{\"metal\":1,\"gold\":1}}");
    command(ilya, "set_workers", "{'job':'farmer','count':32}");
    assert_true(BG_NEWS(BgHungerNews, last_event(BG_STARVATION_CHANGED))->starving);
    command(ilya, "set_workers", "{'job':'farmer','count':33}");
    assert_false(BG_NEWS(BgHungerNews, last_event(BG_STARVATION_CHANGED))->starving);
}

TEST(cancelling_twice_in_either_order_refunds_once) {
    command(ilya, "dev_set_level", "{'building':%d,'level':2}", HALL);
    BgGoods before = stocks_of(ilya);
    for (int first = 0; first < 2; first++) {
        int orders[2];
        orders[0] = order_upgrade(FARM);
        orders[1] = order_upgrade(QUARRY);
        command(ilya, "cancel", "{'order':%d}", orders[first]);
        command_refused(BG_UNKNOWN_ORDER, ilya, "cancel", "{'order':%d}", orders[first]);
        command(ilya, "cancel", "{'order':%d}", orders[1 - first]);
        command_refused(BG_UNKNOWN_ORDER, ilya, "cancel", "{'order':%d}", orders[1 - first]);
        assert_goods(stocks_of(ilya), before);
    }
    int ended = order_upgrade(FARM);
    game_advance(20);
    command_refused(BG_UNKNOWN_ORDER, ilya, "cancel", "{'order':%d}", ended);
}

TEST(a_refund_that_the_cap_would_cut_is_told_before_and_after) {
    int order = order_upgrade(HALL);
    command(ilya, "dev_set_resources", "{'wood':950}");
    view(ilya, "city", "{}");
    assert_equal(number_at("orders.0.refunded_on_cancel.wood"), 50);
    assert_equal(number_at("orders.0.refunded_on_cancel.stone"), 200);
    assert_equal(number_at("orders.0.lost_on_cancel.wood"), 250);
    command(ilya, "cancel", "{'order':%d}", order);
    assert_string_equal(bg_buffer_text(&game.text),
                        "{\"refunded\":{\"wood\":50,\"stone\":200},\"lost\":{\"wood\":250}}");
}

TEST(a_hurry_that_cannot_be_paid_does_not_end_the_order) {
    int order = order_upgrade(HALL);
    command(ilya, "dev_set_resources", "{'crystals':0}");
    forget_events();
    command_refused(BG_NOT_ENOUGH, ilya, "hurry", "{'order':%d}", order);
    assert_equal(watch.event_count, 0);
    game_advance(20);
    assert_equal(last_event(BG_TOWN_HALL_LEVEL_CHANGED)->at, 20);
}

TEST(what_is_another_players_is_unknown) {
    int order = order_upgrade(HALL);
    BgPlayerId dobrynya = game_found("Добрыня");
    command_refused(BG_UNKNOWN_ORDER, dobrynya, "cancel", "{'order':%d}", order);
    command_refused(BG_UNKNOWN_ORDER, dobrynya, "hurry", "{'order':%d}", order);
    command_refused(BG_UNKNOWN_BUILDING, dobrynya, "upgrade", "{'building':%d}", FARM);
    command_refused(BG_UNKNOWN_BUILDING, dobrynya, "demolish", "{'building':%d}", FARM);
    command_refused(BG_UNKNOWN_BUILDING, dobrynya, "move", "{'building':%d,'x':0,'y':0}", FARM);
    view_refused(BG_UNKNOWN_BUILDING, dobrynya, "building", "{'building':%d}", FARM);
}

TEST(a_lesser_farm_shows_the_yield_that_the_best_one_sets) {
    command(ilya, "dev_set_level", "{'building':%d,'level':6}", HALL);
    command(ilya, "dev_set_level", "{'building':%d,'level':5}", FARM);
    view(ilya, "catalog", "{}");
    assert_equal(fixed_at("buildings.1.gives.per_worker"), 1400000);
    command(ilya, "build", "{'type':'farm','x':0,'y':0}");
    view(ilya, "building", "{'building':%d}", (int)number_at("building"));
    assert_equal(fixed_at("gives.per_worker"), 1400000);
    assert_equal(fixed_at("next.gives.per_worker"), 1400000);
    view(ilya, "building", "{'building':%d}", FARM);
    assert_equal(fixed_at("next.gives.per_worker"), 1500000);
    view(ilya, "city", "{}");
    assert_equal(fixed_at("jobs.farmer.per_worker"), 1400000);
}

TEST(the_catalog_offers_a_first_level_whatever_stands_already) {
    command(ilya, "dev_set_level", "{'building':%d,'level':6}", HALL);
    command(ilya, "build", "{'type':'wall','x':0,'y':0}");
    command(ilya, "dev_set_level", "{'building':%d,'level':5}", (int)number_at("building"));
    view(ilya, "catalog", "{}");
    assert_equal(fixed_at("buildings.9.gives.wall_bonus"), 80000);
}

TEST(the_views_of_buildings_say_what_a_command_would) {
    view(ilya, "catalog", "{}");
    assert_equal(length_at("buildings"), BG_BUILDING_TYPES - 1); // not the Town Hall
    assert_string_equal(text_at("buildings.0.type"), "house");
    assert_equal(number_at("buildings.0.gives.housing"), 50);
    assert_null(json_at("buildings.0.refusal"));
    assert_string_equal(text_at("buildings.1.refusal.code"), "too_many");
    assert_equal(number_at("buildings.9.refusal.town_hall_level"), 2);
    view(ilya, "can_build", "{'type':'house','x':10,'y':10}");
    assert_string_equal(text_at("refusal.code"), "cells_taken");
    view(ilya, "can_build", "{'type':'house','x':0,'y':0}");
    assert_true(flag_at("allowed"));
    view(ilya, "building", "{'building':%d}", FARM);
    assert_equal(number_at("next.price.wood"), 150);
    assert_equal(fixed_at("next.gives.per_worker"), 1100000);
    assert_string_equal(text_at("upgrade_refusal.code"), "town_hall_too_low");
    assert_string_equal(text_at("demolish_refusal.code"), "last_building");
    command(ilya, "dev_set_level", "{'building':%d,'level':10}", HALL);
    view(ilya, "building", "{'building':%d}", HALL);
    assert_null(json_at("next"));
    view(ilya, "rules", "{}");
    assert_equal(number_at("speed"), 1);
    assert_equal(fixed_at("constants.growth_per_hour"), 2500000);
}

TEST(a_city_sleeps_48_real_hours_after_the_last_look_and_its_orders_go_on) {
    static const int speeds[] = {1, 2, 5};
    game.balance.levels[1].upgrade_seconds = 300 * BG_HOUR;
    for (int i = 0; i < BG_COUNT_OF(speeds); i++) {
        BgSettings settings = quiet_settings();
        settings.speed = speeds[i];
        game_open(settings, &game.balance);
        ilya = game_found("Ilya");
        order_upgrade(HALL);
        game_advance(BG_HOUR);
        view(ilya, "rules", "{}");
        game_advance(400 * BG_HOUR);
        int awake = 1 + 48 * speeds[i];
        assert_equal(stocks_of(ilya).of[BG_GOLD], 150 + 2 * awake);
        assert_equal(last_event(BG_TOWN_HALL_LEVEL_CHANGED)->at, 300 * BG_HOUR);
        assert_equal(number_at("population.total"), 300);
        game_advance(2 * BG_HOUR);
        assert_equal(stocks_of(ilya).of[BG_GOLD], 150 + 2 * (awake + 2));
        assert_equal(number_at("population.total"), 305);
    }
}

TEST(an_earlier_time_harms_nothing) {
    order_upgrade(HALL);
    game_advance(15);
    uint64_t before = game_hash();
    forget_events();
    assert_true(bg_advance(game.realm, 3));
    assert_true(bg_advance(game.realm, -BG_DAY));
    assert_that(game_hash() == before && watch.event_count == 0);
    game_advance(5);
    assert_equal(last_event(BG_TOWN_HALL_LEVEL_CHANGED)->at, 20);
}

static void spoil(void) {
    command(ilya, "build", "{'type':'barracks','x':2,'y':2}");
    command(ilya, "train", "{'troop':'infantry','count':20}");
    order_upgrade(HALL);
    command(ilya, "set_workers", "{'job':'farmer','count':0}");
    command(ilya, "dev_set_resources", "{'food':0}");
    game_advance(10);
}

TEST(starting_over_gives_a_new_city_on_the_same_site_once_a_week) {
    BgPlayerId dobrynya = game_found("Добрыня");
    command(dobrynya, "dev_set_resources", "{'crystals':7}");
    spoil();
    view(ilya, "city", "{}");
    int64_t x = number_at("x");
    int64_t y = number_at("y");
    command(ilya, "restart", "{}");
    assert_new_city(ilya);
    assert_that(number_at("x") == x && number_at("y") == y);
    assert_string_equal(text_at("name"), "Ilya");
    assert_equal(number_at("restart_at"), 10 + 7 * BG_DAY);
    assert_equal(stocks_of(dobrynya).of[BG_CRYSTALS], 7);
    game_check();
    game_advance(7 * BG_DAY - 1);
    command_refused(BG_RESTART_TOO_SOON, ilya, "restart", "{}");
    game_advance(1);
    command(ilya, "restart", "{}");
}

static bool reset_all(BgRealm *realm, void *context) {
    (void)context;
    return bg_save(realm)->reset_all(realm);
}

TEST(a_reset_gives_everyone_a_new_city) {
    BgPlayerId dobrynya = game_found("Добрыня");
    command(dobrynya, "restart", "{}");
    spoil();
    game_advance(5);
    game_transact(reset_all, NULL);
    game_check();
    assert_new_city(ilya);
    assert_new_city(dobrynya);
    assert_null(json_at("restart_at"));
    assert_contains(game_save(), "\"famines\":[]");
    game_advance(BG_HOUR);
    view(ilya, "city", "{}");
    assert_equal(number_at("town_hall_level"), 1);
}

static bool populate(BgRealm *realm, void *player) {
    return bg_game_populate(realm, "Alyosha", player);
}

TEST(a_populated_city_has_a_barracks_and_full_stores) {
    BgPlayerId alyosha = {0};
    game_transact(populate, &alyosha);
    assert_goods(stocks_of(alyosha), GOODS(1000, 1000, 1000, 1000, 1000, 500));
    assert_string_equal(text_at("buildings.4.type"), "barracks");
}

TEST(the_running_order_says_what_a_hurry_would_cost_and_do) {
    command(ilya, "dev_set_level", "{'building':%d,'level':2}", HALL);
    game.balance.constants.hurry_crystals = 3;
    game.balance.constants.hurry_seconds = 15;
    int order = order_upgrade(FARM);
    order_upgrade(QUARRY);
    command(ilya, "dev_set_resources", "{'crystals':1}");
    view(ilya, "city", "{}");
    assert_contains(bg_buffer_text(&game.text),
                    "\"hurry\":{\"seconds\":15,\"finishes_from\":5,"
                    "\"price\":{\"crystals\":3},\"missing\":{\"crystals\":2}}");
    assert_null(json_at("orders.1.hurry"));
    game_advance(5);
    command(ilya, "dev_set_resources", "{'crystals':3}");
    view(ilya, "city", "{}");
    assert_null(json_at("orders.0.hurry.missing"));
    command(ilya, "hurry", "{'order':%d}", order);
    assert_equal(number_at("done_at"), 5);
}

TEST(a_next_level_gives_the_whole_citys_housing_and_places) {
    command(ilya, "build", "{'type':'house','x':2,'y':2}");
    view(ilya, "building", "{'building':%d}", (int)number_at("building"));
    assert_that(number_at("next.housing_cap") == 400 && !json_at("next.places"));
    command(ilya, "dev_set_level", "{'building':%d,'level':4}", HALL);
    command(ilya, "build", "{'type':'farm','x':20,'y':20}");
    view(ilya, "building", "{'building':%d}", FARM);
    assert_that(number_at("next.places") == 225 && !json_at("next.housing_cap"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(a_new_city_grows_only_once_it_has_a_house),
        IN_GAME(a_famine_comes_when_foretold_and_lifts_with_the_first_farmers),
        IN_GAME(cancelling_twice_in_either_order_refunds_once),
        IN_GAME(a_refund_that_the_cap_would_cut_is_told_before_and_after),
        IN_GAME(a_hurry_that_cannot_be_paid_does_not_end_the_order),
        IN_GAME(what_is_another_players_is_unknown),
        IN_GAME(the_views_of_buildings_say_what_a_command_would),
        IN_GAME(a_lesser_farm_shows_the_yield_that_the_best_one_sets),
        IN_GAME(the_catalog_offers_a_first_level_whatever_stands_already),
        IN_GAME(a_city_sleeps_48_real_hours_after_the_last_look_and_its_orders_go_on),
        IN_GAME(an_earlier_time_harms_nothing),
        IN_GAME(starting_over_gives_a_new_city_on_the_same_site_once_a_week),
        IN_GAME(a_reset_gives_everyone_a_new_city),
        IN_GAME(a_populated_city_has_a_barracks_and_full_stores),
        IN_GAME(the_running_order_says_what_a_hurry_would_cost_and_do),
        IN_GAME(a_next_level_gives_the_whole_citys_housing_and_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
