// Taking a player out of the realm, however they are entangled.
#include <string.h>

#include "contracts/treaties.h"
#include "game/social/company.h"

// The realm must save and load whole, now and once every march has ended.
static void remove_and_go_on(BgPlayerId player) {
    remove_player(player);
    view_refused(BG_UNKNOWN_PLAYER, player, "city", "{}");
    game_reload();
    game_advance(BG_DAY);
    game_reload_rows();
    assert_equal(game_pending_timers(), 0);
}

TEST(every_army_bound_for_the_city_or_in_it_turns_back_whole_with_a_report) {
    send_army(DOBRYNYA, "reinforce", ILYA, 10);
    game_advance(BG_HOUR);
    send_army(DOBRYNYA, "reinforce", ILYA, 5);
    send_army(ALYOSHA, "transport", ILYA, 10);
    send_army(SOLOVEY, "attack", ILYA, 10);
    send_army(SOLOVEY, "scout", ILYA, 10);
    game_advance(10);
    remove_and_go_on(ILYA);
    for (BgPlayerId player = DOBRYNYA; player.n <= SOLOVEY.n; player.n++) {
        assert_equal(city_number(player, "army.infantry.free"), 30);
        assert_string_equal(last_report(player, "reason"), "target_gone");
        assert_equal(length_at("reports"), player.n == ALYOSHA.n ? 1 : 2);
    }
    view(ALYOSHA, "reports", "{}");
    assert_equal(number_at("reports.0.home.stored.wood"), 100);
}

TEST(the_players_own_armies_and_orders_vanish) {
    grant(ILYA, BG_TOWN_HALL, 10);
    grant(SOLOVEY, BG_TOWN_HALL, 10);
    grant(ILYA, BG_BARRACKS, 1);
    send_army(ILYA, "reinforce", DOBRYNYA, 5);
    command(ILYA, "march", "{'mission':'gather','x':127,'y':126,'troops':{'infantry':5}}");
    game_advance(BG_HOUR);
    send_army(ILYA, "transport", DOBRYNYA, 5);
    send_army(ILYA, "attack", SOLOVEY, 5);
    command(ILYA, "train", "{'troop':'infantry','count':5}");
    forget_events();
    remove_player(ILYA);
    assert_equal(count_events(BG_VISITORS_CHANGED), 3);
    view(DOBRYNYA, "city", "{}");
    assert_equal(length_at("guests") + length_at("incoming"), 0);
    view(SOLOVEY, "map", "{'x':127,'y':126,'radius':0}");
    assert_false(flag_at("objects.0.taken"));
    assert_equal(game_pending_timers(), 0);
    game_reload();
}

TEST(loot_from_the_city_still_comes_home_and_reports_of_it_still_read) {
    enlist(SOLOVEY, "infantry", 70);
    send_army(SOLOVEY, "attack", ILYA, 100);
    game_advance(WARNING);
    remove_and_go_on(ILYA);
    assert_string_equal(last_report(SOLOVEY, "kind"), "battle");
    assert_that(number_at("reports.0.home.stored.stone") > 0 && !json_at("reports.0.name"));
    view_refused(BG_UNKNOWN_PLAYER, SOLOVEY, "intel", "{'player':1}");
}

TEST(the_circle_passes_on_and_only_letters_already_sent_remain) {
    command(ILYA, "chat_send", "{'channel':'circle','text':'Spoken'}");
    command(ILYA, "chat_send", "{'channel':'world','text':'Spoken'}");
    command(ILYA, "letter_send", "{'player':2,'text':'Farewell'}");
    command(ILYA, "block", "{'player':4}");
    command(DOBRYNYA, "block", "{'player':1}");
    remove_and_go_on(ILYA);
    assert_that(!strstr(game_save(), "Spoken") && !strstr(game_save(), "Ilya"));
    view(DOBRYNYA, "circle", "{}");
    assert_that(number_at("leader") == DOBRYNYA.n && number_at("size") == 2);
    view(DOBRYNYA, "letters", "{}");
    assert_string_equal(text_at("letters.0.text"), "Farewell");
    view(DOBRYNYA, "blocked", "{}");
    assert_equal(length_at("players"), 0);
    view(DOBRYNYA, "rankings", "{}");
    assert_equal(number_at("total"), 3);
    command_refused(BG_UNKNOWN_PLAYER, DOBRYNYA, "letter_send", "{'player':1,'text':'Wait'}");
}

TEST(an_applicant_and_a_last_member_can_go) {
    command(SOLOVEY, "circle_found", "{'name':'Nest','open':false}");
    for (BgPlayerId player = DOBRYNYA; player.n <= ALYOSHA.n; player.n++) {
        command(player, "circle_leave", "{}");
        command(player, "circle_join", "{'circle':2}");
    }
    remove_and_go_on(DOBRYNYA);
    remove_and_go_on(SOLOVEY);
    view(ALYOSHA, "circle", "{}");
    assert_null(json_at("applied_to"));
    command(ALYOSHA, "circle_found", "{'name':'Nest'}");
}

TEST(the_next_new_city_gets_the_site_and_nothing_else) {
    send_army(SOLOVEY, "scout", ILYA, 5);
    game_advance(BG_HOUR);
    send_army(SOLOVEY, "attack", ILYA, 5);
    remove_player(ILYA);
    game_reload();
    BgPlayerId heir = game_found("Heir");
    assert_that(heir.n == 5 && city_number(heir, "x") == 128 && number_at("y") == 128);
    assert_that(length_at("incoming") == 0 && !json_at("circle"));
    view_refused(BG_NOT_SCOUTED, SOLOVEY, "intel", "{'player':5}");
    assert_that(city_number(game_found("Next"), "x") != 128 || number_at("y") != 128);
    game_check();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOCIAL_TEST(every_army_bound_for_the_city_or_in_it_turns_back_whole_with_a_report),
        SOCIAL_TEST(the_players_own_armies_and_orders_vanish),
        SOCIAL_TEST(loot_from_the_city_still_comes_home_and_reports_of_it_still_read),
        SOCIAL_TEST(the_circle_passes_on_and_only_letters_already_sent_remain),
        SOCIAL_TEST(an_applicant_and_a_last_member_can_go),
        SOCIAL_TEST(the_next_new_city_gets_the_site_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
