// War between people in the whole game.
#include "contracts/circle.h"
#include "contracts/treaties.h"
#include "game/social/company.h"

TEST(a_mates_guests_fight_and_all_three_get_true_reports) {
    enlist(SOLOVEY, "infantry", 70);
    send_army(SOLOVEY, "attack", ILYA, 100);
    view(ILYA, "city", "{}");
    assert_string_equal(text_at("incoming.0.from"), "Solovey");
    assert_equal(number_at("incoming.0.arrives_at"), WARNING);
    BgFixed meals = (view(DOBRYNYA, "city", "{}"), fixed_at("population.food_per_hour"));
    send_army(DOBRYNYA, "reinforce", ILYA, 30);
    game_advance(WARNING - 1);
    assert_equal(city_number(ILYA, "guests.0.troops.infantry"), 30);
    assert_equal(fixed_at("population.food_per_hour"), meals);
    assert_equal(city_number(DOBRYNYA, "army.infantry.marching"), 30);
    assert_equal(fixed_at("population.food_per_hour"), meals);
    game_advance(1);

    assert_string_equal(last_report(SOLOVEY, "name"), "Ilya");
    assert_equal(number_at("reports.0.battle.defender.troops.infantry"), 60);
    int64_t fallen = number_at("reports.0.battle.defender.losses.infantry");
    int64_t loot = number_at("reports.0.loot.wood");
    assert_equal(number_at("reports.0.dead"),
                 number_at("reports.0.battle.attacker.losses.infantry"));
    assert_equal(fixed_at("reports.0.power_after_luck"),
                 1000 * (BG_ONE + fixed_at("reports.0.battle.luck")));
    assert_string_equal(last_report(ILYA, "name"), "Solovey");
    assert_that(loot > 0 && number_at("reports.0.loot.wood") == loot);
    int64_t hosts = number_at("reports.0.own_losses.infantry");
    assert_string_equal(last_report(DOBRYNYA, "host_name"), "Ilya");
    int64_t guests = number_at("reports.0.own_losses.infantry");
    assert_that(hosts + guests == fallen && guests == fallen / 2 && guests > 1);
    assert_equal(number_at("reports.0.dead"), guests - guests / 2);
    assert_equal(number_at("reports.0.regrowth_seconds"), (guests - guests / 2) * 24 * 60);
    assert_equal(city_number(DOBRYNYA, "army.infantry.wounded"), guests / 2);
    assert_equal(number_at("army.infantry.marching"), 30 - guests);
    assert_equal(city_number(ILYA, "army.infantry.wounded"), hosts / 2);
    assert_equal(number_at("truce_until"), WARNING + 8 * BG_HOUR);
    assert_equal(city_number(ALYOSHA, "unread_reports"), 0);
    view(ALYOSHA, "rankings", "{'by':'enemies','limit':1}");
    assert_string_equal(text_at("rankings.0.name"), "Solovey");
    assert_that(number_at("rankings.0.score") == fallen && number_at("mine.rank") == 4);
    assert_string_equal(text_at("mine.circle_name"), "Druzhina");
}

TEST(two_armies_of_one_second_fight_in_the_order_sent_for_what_is_left) {
    enlist(ILYA, "infantry", 70);
    enlist(DOBRYNYA, "infantry", 70);
    command(SOLOVEY, "dev_set_resources", "{'gold':1000}");
    send_army(DOBRYNYA, "attack", SOLOVEY, 100);
    send_army(ILYA, "attack", SOLOVEY, 100);
    game_advance(WARNING);
    assert_string_equal(last_report(SOLOVEY, "name"), "Ilya");
    assert_equal(number_at("reports.1.battle.defender.troops.infantry"), 30);
    assert_equal(number_at("reports.0.battle.defender.troops.infantry"),
                 30 - number_at("reports.1.battle.defender.losses.infantry"));
    assert_that(number_at("reports.1.loot.gold") == 400 && number_at("reports.0.loot.gold") == 200);
    assert_equal(city_number(SOLOVEY, "resources.gold.amount"), 400);
}

TEST(protection_and_truce_are_in_real_hours) {
    BgSettings settings = quiet_settings();
    settings.speed = 12;
    game_open(settings, NULL);
    enlist(game_found("Ilya"), "infantry", 70);
    game_found("Dobrynya");
    command_refused(BG_PROTECTED, ILYA, "march", "{'mission':'attack',%s,'troops':{'infantry':1}}",
                    tile_of(DOBRYNYA));
    assert_equal(city_number(DOBRYNYA, "protected_until"), 72 * BG_HOUR * 12);
    game_advance(72 * BG_HOUR * 12);
    send_army(ILYA, "attack", DOBRYNYA, 100);
    game_advance(WARNING);
    assert_equal(city_number(DOBRYNYA, "truce_until"), bg_now(game.realm) + 8 * BG_HOUR * 12);
}

TEST(a_forecast_says_how_old_it_is_and_warns_of_an_ended_protection) {
    send_army(SOLOVEY, "scout", ILYA, 3);
    game_advance(BG_HOUR);
    assert_string_equal(last_report(ILYA, "kind"), "scout");
    int64_t at = number_at("reports.0.at");
    game.balance.constants.protection_hours = 72;
    send_army(ILYA, "scout", SOLOVEY, 1);
    view(SOLOVEY, "forecast", "{%s,'infantry':30}", tile_of(ILYA));
    assert_that(number_at("age") == BG_HOUR - at && !json_at("ends_protection"));
    view(ALYOSHA, "route", "{'mission':'scout',%s,'infantry':1}", tile_of(SOLOVEY));
    assert_true(flag_at("ends_protection"));
}

TEST(an_attack_on_the_road_keeps_its_sender_out_of_the_circle) {
    int march = send_army(SOLOVEY, "attack", ALYOSHA, 5);
    command_refused(BG_AT_WAR, SOLOVEY, "circle_join", "{'circle':1}");
    command(SOLOVEY, "recall", "{'march':%d}", march);
    game_advance(BG_DAY);
    command(SOLOVEY, "circle_join", "{'circle':1}");
    assert_true(flag_at("joined"));
}

TEST(leaving_the_circle_turns_cargo_and_guests_back_whole_with_a_report) {
    send_army(ALYOSHA, "reinforce", DOBRYNYA, 10);
    game_advance(BG_HOUR);
    send_army(ILYA, "transport", DOBRYNYA, 10);
    command(DOBRYNYA, "circle_leave", "{}");
    assert_string_equal(last_report(ALYOSHA, "reason"), "not_mates");
    game_advance(BG_HOUR);
    assert_string_equal(last_report(ILYA, "reason"), "not_mates");
    assert_equal(number_at("reports.0.home.stored.wood"), 100);
    assert_equal(
        city_number(ILYA, "army.infantry.free") + city_number(ALYOSHA, "army.infantry.free"), 60);
}

TEST(a_restart_keeps_name_and_circle_sends_guests_home_and_renews_no_protection) {
    int march = send_army(ILYA, "reinforce", ALYOSHA, 5);
    send_army(DOBRYNYA, "reinforce", ILYA, 10);
    game_advance(80 * BG_HOUR);
    game.balance.constants.protection_hours = 72;
    command_refused(BG_MARCHES_OUT, ILYA, "restart", "{}");
    command(ILYA, "recall", "{'march':%d}", march);
    game_advance(BG_HOUR);
    command(ILYA, "restart", "{}");
    assert_equal(city_number(ILYA, "circle"), 1);
    assert_string_equal(text_at("name"), "Ilya");
    assert_that(number_at("town_hall_level") == 1 && number_at("x") == 128);
    assert_that(length_at("guests") == 0 && !json_at("protected_until"));
    game_advance(BG_HOUR);
    assert_equal(city_number(DOBRYNYA, "army.infantry.free"), 30);
    assert_string_equal(last_report(DOBRYNYA, "reason"), "target_gone");
    game_check();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOCIAL_TEST(a_mates_guests_fight_and_all_three_get_true_reports),
        SOCIAL_TEST(two_armies_of_one_second_fight_in_the_order_sent_for_what_is_left),
        SOCIAL_TEST(protection_and_truce_are_in_real_hours),
        SOCIAL_TEST(a_forecast_says_how_old_it_is_and_warns_of_an_ended_protection),
        SOCIAL_TEST(an_attack_on_the_road_keeps_its_sender_out_of_the_circle),
        SOCIAL_TEST(leaving_the_circle_turns_cargo_and_guests_back_whole_with_a_report),
        SOCIAL_TEST(a_restart_keeps_name_and_circle_sends_guests_home_and_renews_no_protection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
