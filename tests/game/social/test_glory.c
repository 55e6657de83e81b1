// Glory in the whole game: what earns it, and who keeps it.
#include "contracts/glory.h"
#include "game/social/company.h"

static bool award(BgRealm *realm, void *context) {
    bg_glory(realm)->award(realm, *(BgPlayerId *)context, BG_GLORY_FEASTS, 100);
    return true;
}

static void feast(BgPlayerId player) {
    game_transact(award, &player);
}

static int64_t circle_glory(BgPlayerId member) {
    view(member, "rankings", "{'of':'circles','by':'glory'}");
    return number_at("mine.score");
}

TEST(each_level_of_the_town_hall_earns_once_even_after_starting_over) {
    assert_equal(city_number(SOLOVEY, "glory"), 10 + 20);
    command(SOLOVEY, "restart", "{}");
    grant(SOLOVEY, BG_TOWN_HALL, 3);
    assert_equal(city_number(SOLOVEY, "glory"), 10 + 20);
    grant(SOLOVEY, BG_TOWN_HALL, 4);
    feast(SOLOVEY);
    view(SOLOVEY, "glory", "{}");
    assert_equal(number_at("sources.town_hall"), 60);
    assert_equal(number_at("sources.feasts"), 100);
    view(ILYA, "rankings", "{'by':'glory'}");
    assert_equal(number_at("rankings.0.player"), SOLOVEY.n);
    assert_equal(number_at("rankings.0.score"), 160);
}

TEST(only_the_first_win_over_a_level_of_camp_earns) {
    enlist(ILYA, "infantry", 60);
    view(ILYA, "nearest", "{'kind':'camp','level':1}");
    int x = (int)number_at("x");
    int y = (int)number_at("y");
    for (int round = 0; round < 2; round++) {
        command(ILYA, "march", "{'mission':'attack','x':%d,'y':%d,'troops':{'infantry':40}}", x, y);
        game_advance(6 * BG_HOUR);
        assert_string_equal(last_report(ILYA, "kind"), "battle");
        view(ILYA, "glory", "{}");
        assert_equal(number_at("sources.camps"), 5);
    }
}

TEST(a_circle_keeps_what_was_earned_in_it_and_gains_nothing_from_a_newcomer) {
    int64_t before = circle_glory(ILYA);
    feast(DOBRYNYA);
    feast(SOLOVEY);
    command(DOBRYNYA, "circle_leave", "{}");
    assert_equal(circle_glory(ILYA), before + 100);
    command(SOLOVEY, "circle_join", "{'circle':1}");
    feast(DOBRYNYA);
    feast(ALYOSHA);
    assert_equal(circle_glory(SOLOVEY), before + 200);
    remove_player(ALYOSHA);
    assert_equal(circle_glory(ILYA), before + 200);
    game_reload_rows();
    assert_equal(circle_glory(ILYA), before + 200);
}

TEST(a_town_from_before_glory_is_given_that_of_its_town_hall) {
    feast(ILYA);
    assert_ptr_equal(game_load(game_save_without("glory")), BG_OK);
    assert_equal(city_number(ILYA, "glory"), 10 + 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOCIAL_TEST(each_level_of_the_town_hall_earns_once_even_after_starting_over),
        SOCIAL_TEST(only_the_first_win_over_a_level_of_camp_earns),
        SOCIAL_TEST(a_circle_keeps_what_was_earned_in_it_and_gains_nothing_from_a_newcomer),
        SOCIAL_TEST(a_town_from_before_glory_is_given_that_of_its_town_hall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
