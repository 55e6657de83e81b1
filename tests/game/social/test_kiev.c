#include <stdio.h>
#include <stdlib.h>

#include "contracts/facts.h"
#include "contracts/objectives.h"
#include "contracts/population.h"
#include "contracts/world.h"
#include "game/social/objectives.h"

static BgPoint kiev;

static void look(void) {
    view(ILYA, "kiev", "{}");
}

// The host counts no more people than a town houses, which is then 2,500.
static void fill_towns(void) {
    game.balance.constants.housing_base = 2400;
    BG_EACH_PLAYER (player, game.realm) {
        enlist(player, "archer", 3000);
    }
}

// Four towns of 2,500 people face 2,200 soldiers, and Kiev needs 20,000 goods.
static int set_up(void **state) {
    season_set_up(state);
    look();
    kiev = tile_at("");
    for (int n = 1; n <= 4; n++) {
        grant(PLAYER(n), BG_TOWN_HALL, 3);
    }
    fill_towns();
    return 0;
}

static int64_t heads(const char *path) {
    int64_t total = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        total += json_integer_value(json_at("%s.%s", path, bg_troop_types.names[troop]));
    }
    return total;
}

static void strike(BgPlayerId player, int infantry) {
    await_arrival(player, send_new_army(player, "attack", kiev, infantry, ""));
    game_advance(600);
}

static void assert_ends(const char *result) {
    advance_to(ENDS_AT - 1);
    view(ILYA, "season", "{}");
    assert_null(json_at("result"));
    game_reload();
    game_advance(1);
    view(ILYA, "season", "{}");
    assert_string_equal(text_at("result"), result);
    look();
    assert_string_equal(text_at("state"), result);
}

static const char order[] = "{'mission':'%s','x':%d,'y':%d,'troops':{'infantry':1}%s}";

TEST(it_stands_near_the_middle_and_takes_no_army_before_the_siege) {
    assert_that(abs(kiev.x - 128) < 16 && abs(kiev.y - 128) < 16);
    view(ILYA, "map", "{'x':%d,'y':%d,'radius':2}", kiev.x, kiev.y);
    assert_that(length_at("objects") == 1 && length_at("objects.0.missions") == 0);
    assert_string_equal(text_at("objects.0.kind"), "kiev");
    command_refused(BG_NO_SIEGE, ILYA, "march", order, "attack", kiev.x, kiev.y, "");
    assert_equal(bg_facts_of(bg_refusal(game.realm)).available_at, SIEGE_AT);
    game_open(quiet_settings(), NULL);
    view(game_found("Ilya"), "kiev", "{}");
    assert_string_equal(text_at("state"), "none");
}

TEST(the_host_is_sized_once_by_the_grown_towns_visited_that_week) {
    game_open(quiet_settings(), NULL);
    begin_season(12);
    grant(game_found("Ilya"), BG_TOWN_HALL, 3);
    grant(game_found("Away"), BG_TOWN_HALL, 10);
    grant(game_found("Small"), BG_TOWN_HALL, 2);
    grant(game_found("Great"), BG_TOWN_HALL, 10);
    advance_to(4L * BG_DAY);
    for (int n = 1; n <= 4; n++) {
        assert_that(n == 2 || city_number(PLAYER(n), "town_hall_level") > 1);
    }
    enlist(PLAYER(4), "infantry", 5000);
    advance_to(10L * BG_DAY - 1);
    int64_t people = bg_population(game.realm)->housing_cap(game.realm, PLAYER(4));
    people += city_number(ILYA, "population.total");
    game_advance(1);
    grant(PLAYER(3), BG_TOWN_HALL, 10);
    game_advance(BG_HOUR);
    look();
    assert_that(number_at("siege.towns") == 2 &&
                number_at("siege.host") == bg_divide_up(people * 22, 100));
}

TEST(a_regiments_losses_last_and_a_broken_host_saves_kiev_at_the_due_time) {
    advance_to(SIEGE_AT);
    look();
    int64_t whole = heads("siege.front.troops");
    assert_that(number_at("siege.host") == 2200 && number_at("siege.host_left") == 2200);
    strike(SOLOVEY, (int)whole * 2 / 3);
    game_reload();
    look();
    int64_t felled = whole - heads("siege.front.troops");
    assert_that(felled > 0 && number_at("siege.front.number") == 1);
    assert_equal(number_at("siege.host_left"), 2200 - felled);
    for (int64_t left = number_at("siege.regiments"); left > 0; left--) {
        assert_equal(strcmp(text_at("siege.front.kind"), "kalin") == 0, left == 1);
        strike(ILYA, 2000);
        look();
        assert_equal(number_at("siege.regiments_left"), left - 1);
    }
    assert_that(number_at("siege.host_left") == 0 &&
                number_at("siege.own_felled") == 2200 - felled);
    assert_equal(glory_from(ILYA, "kiev"), (2200 - felled) * 4 / 10);
    assert_equal(glory_from(SOLOVEY, "kiev"), felled * 4 / 10);
    command_refused(BG_NO_SIEGE, ILYA, "march", order, "attack", kiev.x, kiev.y, "");
    view(ILYA, "chronicle", "{}");
    assert_contains(bg_buffer_text(&game.text), "host_broken");
    assert_ends("saved");
}

TEST(a_rally_shares_the_credit) {
    advance_to(SIEGE_AT);
    look();
    int64_t whole = heads("siege.front.troops");
    char join[32];
    snprintf(join, sizeof join, ",'join':%d",
             send_new_army(ILYA, "attack", kiev, 900, ",'rally':3600"));
    await_arrival(DOBRYNYA, send_new_army(DOBRYNYA, "attack", kiev, 300, join));
    look();
    int64_t first = number_at("siege.own_felled");
    view(DOBRYNYA, "kiev", "{}");
    assert_equal(first + number_at("siege.own_felled"), whole);
    assert_in_range(first, whole * 3 / 4 - 2, whole * 3 / 4 + 2);
}

TEST(an_army_whose_regiment_was_broken_first_takes_on_the_next_only_at_a_low_risk) {
    advance_to(SIEGE_AT);
    int small = send_new_army(DOBRYNYA, "attack", kiev, 500, ",'rally':3600");
    int large = send_new_army(ALYOSHA, "attack", kiev, 2000, ",'rally':3700");
    view(ILYA, "forecast", "{'x':%d,'y':%d,'infantry':2000}", kiev.x, kiev.y);
    assert_string_equal(text_at("may_change.0"), "regiment");
    strike(ILYA, 2000);
    await_arrival(DOBRYNYA, small);
    assert_string_equal(last_report(DOBRYNYA, "reason"), "outmatched");
    await_arrival(ALYOSHA, large);
    look();
    assert_equal(number_at("siege.front.number"), 3);
}

TEST(unsupplied_it_falls_halfway_and_armies_on_the_road_turn_back) {
    advance_to(SIEGE_AT + 11L * BG_HOUR);
    int march = send_new_army(ILYA, "attack", kiev, 2000, ",'rally':3600");
    look();
    assert_equal(number_at("siege.holds_until"), SIEGE_AT + 12L * BG_HOUR);
    await_arrival(ILYA, march);
    assert_string_equal(last_report(ILYA, "reason"), "siege_over");
    assert_ends("fallen");
}

TEST(goods_let_it_hold_and_it_takes_no_more_than_it_needs) {
    game.balance.resources[BG_STONE].cap = 100000;
    advance_to(SIEGE_AT);
    command(ILYA, "dev_set_resources", "{'stone':40000}");
    await_arrival(ILYA, send_new_army(ILYA, "transport", kiev, 600, ",'cargo':{'stone':10000}"));
    look();
    assert_equal(number_at("siege.holds_until"), SIEGE_AT + 18L * BG_HOUR);
    await_arrival(ILYA, send_new_army(ILYA, "transport", kiev, 900, ",'cargo':{'stone':10800}"));
    look();
    assert_that(number_at("siege.holds_until") == ENDS_AT && glory_from(ILYA, "kiev") == 200);
    game_advance(BG_HOUR);
    view(ILYA, "reports", "{}");
    assert_equal(number_at("reports.0.home.stored.stone"), 800);
    command_refused(BG_NOT_NEEDED, ILYA, "march", order, "transport", kiev.x, kiev.y,
                    ",'cargo':{'stone':1}");
    assert_ends("fallen");
}

TEST(however_many_the_towns_each_regiment_fits_a_battle_and_they_add_up) {
    game_open((BgSettings){1, .size = 256, .speed = 1, .season_days = 1}, NULL);
    for (int town = 1; town <= 190; town++) {
        char name[16];
        snprintf(name, sizeof name, "Town%d", town);
        grant(game_found(name), BG_TOWN_HALL, 3);
    }
    fill_towns();
    advance_to(20L * BG_HOUR);
    look();
    assert_that(number_at("siege.host") > BG_MAX_SOLDIERS && number_at("siege.regiments") > 100);
    assert_equal(number_at("siege.host_left"), 190 * 550);
    assert_that(heads("siege.guard.troops") == 3025 && heads("siege.front.troops") < 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(it_stands_near_the_middle_and_takes_no_army_before_the_siege),
        IN_GAME(the_host_is_sized_once_by_the_grown_towns_visited_that_week),
        IN_GAME(a_regiments_losses_last_and_a_broken_host_saves_kiev_at_the_due_time),
        IN_GAME(a_rally_shares_the_credit),
        IN_GAME(an_army_whose_regiment_was_broken_first_takes_on_the_next_only_at_a_low_risk),
        IN_GAME(unsupplied_it_falls_halfway_and_armies_on_the_road_turn_back),
        IN_GAME(goods_let_it_hold_and_it_takes_no_more_than_it_needs),
        IN_GAME(however_many_the_towns_each_regiment_fits_a_battle_and_they_add_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
