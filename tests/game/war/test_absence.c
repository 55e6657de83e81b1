// What the `absence` view tells a player who comes back.
#include <stdlib.h>
#include <string.h>

#include "game/war/campaign.h"
#include "support/balances.h"

#define MINUTE INT64_C(60)

static bool has_news(void) {
    view(ILYA, "absence", "{}");
    return json_at("absence") != NULL;
}

static void play_for(int minutes) {
    for (int played = 0; played < minutes; played += 5) {
        game_advance(5 * MINUTE);
        view(ILYA, "city", "{}");
    }
}

// 40 workers make 1 wood and 0.8 stone an hour each, and 2.5 people are born.
TEST(a_night_is_told_in_goods_and_people_until_it_is_read) {
    command(ILYA, "build", "{'type':'house','x':2,'y':2}");
    command(ILYA, "dev_set_resources", "{'wood':900}");
    command(ILYA, "note_leaving", "{}");
    int64_t food = city_number(ILYA, "resources.food.amount");
    game_advance(10 * BG_HOUR);
    food -= city_number(ILYA, "resources.food.amount");
    for (int look = 0; look < 2; look++) {
        assert_that(has_news());
        assert_that(number_at("absence.from") == 0 && number_at("absence.to") == 10 * BG_HOUR);
        assert_equal(number_at("absence.produced.wood"), 400);
        assert_equal(number_at("absence.lost.wood"), 300);
        assert_equal(number_at("absence.produced.stone"), 320);
        assert_that(!json_at("absence.lost.stone") && !flag_at("absence.slept"));
        assert_equal(number_at("absence.born"), 25);
        assert_equal(number_at("absence.seconds_starved"), 0);
        int64_t fallen = number_at("absence.eaten") - number_at("absence.produced.food");
        assert_that(fallen >= food - 1 && fallen <= food + 1);
        play_for(10);
        game_reload();
        game_reload_rows();
    }
    command(ILYA, "read_absence", "{}");
    assert_that(!has_news());
}

TEST(crafts_and_newcomers_are_told_apart_from_buildings_and_births) {
    lay_over(&game.balance, "constants", "key,value\ncaptives_from_level,1\n");
    command(ILYA, "dev_set_level", "{'building':1,'level':3}");
    command(ILYA, "dev_set_resources", "{'wood':1000,'stone':1000,'metal':1000,'gold':1000}");
    command(ILYA, "build", "{'type':'smithy','x':2,'y':2}");
    command(ILYA, "dev_set_resources",
            "{'wood':1000,'food':1000,'stone':1000,'metal':1000,'gold':1000}");
    command(ILYA, "craft", "{'craft':'ploughshares'}");
    command(ILYA, "note_leaving", "{}");
    attack(HOME_CAMP, "infantry", 30);
    game_advance(10 * BG_HOUR);
    game_reload_rows();
    assert_that(has_news());
    assert_string_equal(text_at("absence.crafts.0.craft"), "ploughshares");
    assert_that(length_at("absence.crafts") == 1 && length_at("absence.upgrades") == 0);
    assert_equal(number_at("absence.came_in"), 4);
}

TEST(play_and_a_short_break_are_no_absence) {
    play_for(120);
    assert_that(!has_news());
    game_advance(30 * MINUTE - 1);
    assert_that(!has_news());
    game_advance(30 * MINUTE);
    assert_that(has_news());
}

TEST(nor_is_play_when_presence_is_noted_seldom) {
    game.balance.constants.presence_minutes = 60;
    for (int hour = 0; hour < 3; hour++) {
        play_for(60);
        assert_that(!has_news());
    }
}

TEST(an_absence_is_measured_in_real_time) {
    BgSettings settings = quiet_settings();
    settings.speed = 12;
    game_open(settings, NULL);
    game_found("Ilya");
    game_advance(6 * BG_HOUR - 1);
    assert_that(!has_news());
    game_advance(6 * BG_HOUR);
    assert_that(has_news());
}

TEST(what_the_player_saw_before_leaving_is_left_out) {
    command(ILYA, "dev_set_level", "{'building':1,'level':3}");
    build_barracks();
    command(ILYA, "dev_set_resources", "{'wood':1000,'stone':1000}");
    command(ILYA, "upgrade", "{'building':2}");
    command(ILYA, "train", "{'troop':'infantry','count':2}");
    attack(HOME_CAMP, "infantry", 30);
    game_advance(4 * MINUTE);
    command(ILYA, "upgrade", "{'building':2}");
    command(ILYA, "train", "{'troop':'infantry','count':5}");
    attack(WILD_CAMP, "infantry", 2);
    command(ILYA, "note_leaving", "{}");
    game_advance(BG_HOUR);

    view(ILYA, "reports", "{}");
    assert_equal(length_at("reports"), 2);
    int64_t defeat = number_at("reports.0.id");
    assert_that(has_news() && number_at("absence.from") == 4 * MINUTE);
    assert_equal(number_at("absence.trained.infantry"), 5);
    assert_that(length_at("absence.upgrades") == 1 && number_at("absence.upgrades.0.level") == 3);
    assert_that(length_at("absence.battles") == 1 && !flag_at("absence.battles.0.won"));
    assert_equal(number_at("absence.battles.0.report"), defeat);
}

TEST(a_raid_is_a_victory_to_one_and_plunder_to_the_other) {
    game.balance.constants.protection_hours = 0;
    BgPlayerId raider = game_found("Tugarin");
    command(raider, "dev_add_troops", "{'troop':'infantry','count':200}");
    view(ILYA, "city", "{}");
    command(raider, "march", "{'mission':'attack','x':%d,'y':%d,'troops':{'infantry':200}}",
            (int)number_at("x"), (int)number_at("y"));
    game_advance(3 * BG_HOUR);
    view(ILYA, "reports", "{}");
    int64_t loot = number_at("reports.0.loot.wood");
    assert_that(has_news() && !flag_at("absence.battles.0.won"));
    assert_equal(number_at("absence.plundered.wood"), loot);
    view(raider, "absence", "{}");
    assert_that(flag_at("absence.battles.0.won") && !json_at("absence.plundered.wood"));
}

TEST(an_army_that_came_home_to_full_stores_is_told_with_what_it_lost) {
    command(ILYA, "dev_set_resources", "{'wood':1000}");
    attack(HOME_CAMP, "infantry", 30);
    game_advance(BG_DAY);
    assert_that(has_news() && number_at("absence.produced.wood") == 960);
    assert_equal(number_at("absence.received.wood"), 60);
    assert_equal(number_at("absence.lost.wood"), 1020);
}

TEST(a_reward_cut_by_the_cap_is_no_loss_of_the_absence_after_it) {
    command(ILYA, "build", "{'type':'house','x':2,'y':2}");
    command(ILYA, "set_workers", "{'job':'woodcutter','count':0}");
    game_advance(MINUTE);
    command(ILYA, "dev_set_resources", "{'wood':990}");
    command(ILYA, "quest_claim", "{'quest':'first_house'}");
    assert_equal(number_at("lost.wood"), 90);
    game_advance(BG_HOUR);
    assert_that(has_news() && number_at("absence.from") == MINUTE);
    assert_that(!json_at("absence.lost.wood") && !json_at("absence.received.wood"));
}

TEST(what_was_spent_in_a_short_look_is_not_told_as_plunder) {
    game_advance(BG_HOUR);
    command(ILYA, "build", "{'type':'house','x':2,'y':2}");
    assert_that(has_news() && number_at("absence.from") == 0);
    game_advance(BG_HOUR);
    assert_that(has_news() && number_at("absence.from") == BG_HOUR);
    assert_null(json_at("absence.plundered.wood"));
}

// The realm as save.json, with the marks as version 1 wrote them.
static char *save_with_old_marks(void) {
    json_t *save = json_loads(game_save(), 0, NULL);
    json_t *section = json_object_get(json_object_get(save, "sections"), "absence");
    assert_non_null(section);
    json_object_set_new(section, "version", json_integer(1));
    size_t at = 0;
    json_t *mark = NULL;
    json_array_foreach (json_object_get(section, "marks"), at, mark) {
        assert_equal(json_object_del(mark, "whole_ledger"), 0);
        json_object_del(mark, "stocks");
        json_object_del(mark, "received");
        json_object_del(mark, "spent");
    }
    assert_that(at > 0);
    char *text = json_dumps(save, 0);
    json_decref(save);
    return text;
}

TEST(a_mark_of_version_1_is_completed_from_the_reports) {
    game.balance.constants.protection_hours = 0;
    game.balance.constants.aid_town_hall_level = 1;
    BgPlayerId raider = game_found("Tugarin");
    BgPlayerId mate = game_found("Dobrynya");
    command(mate, "circle_found", "{'name':'Zastava'}");
    command(ILYA, "circle_join", "{'circle':%d}", (int)number_at("circle"));
    command(raider, "dev_add_troops", "{'troop':'infantry','count':200}");
    command(ILYA, "dev_set_resources", "{'wood':1000}");
    attack(HOME_CAMP, "infantry", 30);
    int x = (int)city_number(ILYA, "x");
    int y = (int)number_at("y");
    command(raider, "march", "{'mission':'attack','x':%d,'y':%d,'troops':{'infantry':200}}", x, y);
    command(mate, "march",
            "{'mission':'transport','x':%d,'y':%d,'troops':{'infantry':10},'cargo':{'wood':25}}", x,
            y);
    game_advance(BG_DAY);
    char *save = save_with_old_marks();
    assert_that(has_news() && number_at("absence.received.wood") == 85);
    int64_t plundered = number_at("absence.plundered.wood");
    int64_t lost = number_at("absence.lost.wood");
    BgCode code = game_load(save);
    free(save);
    assert_equal(code, BG_OK);
    assert_that(has_news() && number_at("absence.received.wood") == 85);
    assert_equal(number_at("absence.plundered.wood"), plundered);
    assert_that(llabs(number_at("absence.lost.wood") - lost) <= 1);
}

TEST(hunger_is_told_and_ends_with_sleep) {
    command(ILYA, "set_workers", "{'job':'farmer','count':0}");
    command(ILYA, "dev_set_resources", "{'food':0}");
    game_advance(100 * BG_HOUR);
    assert_that(has_news() && flag_at("absence.slept"));
    assert_equal(number_at("absence.seconds_starved"), 48 * BG_HOUR);
}

TEST(a_short_look_does_not_end_an_unread_absence_but_long_play_does) {
    game_advance(5 * BG_HOUR);
    play_for(5);
    game_advance(5 * BG_HOUR);
    assert_that(has_news() && number_at("absence.from") == 0);
    assert_equal(number_at("absence.to"), bg_now(game.realm));
    play_for(30);
    assert_that(!has_news());
}

TEST(a_new_start_forgets_the_old_city) {
    game_advance(5 * BG_HOUR);
    command(ILYA, "restart", "{}");
    assert_that(!has_news());
    game_advance(BG_HOUR);
    assert_that(has_news() && number_at("absence.produced.wood") == 40);
}

TEST(a_glance_is_no_visit) {
    json_t *nothing = json_object();
    for (int hour = 0; hour < 60; hour++) {
        game_advance(BG_HOUR);
        uint64_t before = game_hash();
        assert_that(bg_game_view(game.realm, &(BgCall){ILYA, "glance", nothing}, &game.text));
        assert_that(game_hash() == before);
    }
    json_decref(nothing);
    assert_that(has_news() && number_at("absence.from") == 0 && flag_at("absence.slept"));
}

TEST(a_human_city_costs_one_row_and_a_bot_none) {
    const BgTable *marks = bg_table_numbered(game.realm, 130);
    game_advance(BG_HOUR);
    command(ILYA, "read_absence", "{}");
    view(WEAKEST, "city", "{}");
    assert_equal(bg_count(game.realm, marks, ILYA), 1);
    assert_equal(bg_count(game.realm, marks, WEAKEST), 0);
}

TEST(a_save_without_the_section_counts_from_the_next_visit) {
    game_advance(BG_HOUR);
    assert_equal(game_load(game_save_without("absence")), BG_OK);
    assert_that(!has_news());
    game_advance(BG_HOUR);
    assert_that(has_news() && number_at("absence.produced.wood") == 40);
}

TEST(an_unread_absence_outlasts_the_coming_of_another_section) {
    game_advance(BG_HOUR);
    assert_that(has_news());
    assert_equal(game_load(game_save_without("chat")), BG_OK);
    assert_that(has_news() && number_at("absence.produced.wood") == 40);
}

TEST(totals_that_start_anew_are_not_told_as_a_gain) {
    build_barracks();
    command(ILYA, "train", "{'troop':'infantry','count':2}");
    static const char *const sources[] = {"army", "population", "economy"};
    for (int i = 0; i < BG_COUNT_OF(sources); i++) {
        game_advance(BG_HOUR);
        assert_that(has_news());
        assert_equal(game_load(game_save_without(sources[i])), BG_OK);
        command(ILYA, "note_leaving", "{}");
        assert_that(!has_news());
    }
}

// Or the next return would be stored before its departure, and the realm would not load again.
TEST(a_mark_ahead_of_the_clock_is_damage) {
    game_advance(BG_HOUR);
    assert_that(has_news());
    char *save = strdup(game_save());
    char *hour = strstr(strstr(save, "\"absence\":"), "\"id\":2,\"at\":3600");
    assert_non_null(hour);
    hour[strlen("\"id\":2,\"at\":")] = '9';
    BgCode code = game_load(save);
    free(save);
    assert_equal(code, BG_DAMAGED_SAVE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WAR_TEST(a_night_is_told_in_goods_and_people_until_it_is_read),
        WAR_TEST(crafts_and_newcomers_are_told_apart_from_buildings_and_births),
        WAR_TEST(play_and_a_short_break_are_no_absence),
        WAR_TEST(nor_is_play_when_presence_is_noted_seldom),
        WAR_TEST(an_absence_is_measured_in_real_time),
        WAR_TEST(what_the_player_saw_before_leaving_is_left_out),
        WAR_TEST(a_raid_is_a_victory_to_one_and_plunder_to_the_other),
        WAR_TEST(an_army_that_came_home_to_full_stores_is_told_with_what_it_lost),
        WAR_TEST(a_reward_cut_by_the_cap_is_no_loss_of_the_absence_after_it),
        WAR_TEST(what_was_spent_in_a_short_look_is_not_told_as_plunder),
        WAR_TEST(a_mark_of_version_1_is_completed_from_the_reports),
        WAR_TEST(hunger_is_told_and_ends_with_sleep),
        WAR_TEST(a_short_look_does_not_end_an_unread_absence_but_long_play_does),
        WAR_TEST(a_new_start_forgets_the_old_city),
        WAR_TEST(a_glance_is_no_visit),
        WAR_TEST(a_human_city_costs_one_row_and_a_bot_none),
        WAR_TEST(a_save_without_the_section_counts_from_the_next_visit),
        WAR_TEST(an_unread_absence_outlasts_the_coming_of_another_section),
        WAR_TEST(totals_that_start_anew_are_not_told_as_a_gain),
        WAR_TEST(a_mark_ahead_of_the_clock_is_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
