// Plunder, newcomers, the garrison, guests and news.
#include <string.h>

#include "contracts/treaties.h"
#include "contracts/world.h"
#include "game/social/raids.h"

#define NOW bg_now(game.realm)

static BgPlayerId found_newcomer(void) {
    game.balance.constants.protection_hours = 72;
    game_advance(72 * BG_HOUR);
    return game_found("Newcomer");
}

TEST(a_new_town_yields_no_plunder_for_72_hours_though_it_has_struck_first) {
    BgPlayerId newcomer = found_newcomer();
    BgTime until = NOW + 72 * BG_HOUR;
    command(newcomer, "recall", "{'march':%d}", send_army(newcomer, "attack", ILYA, 1));
    game_advance(1);
    disband(newcomer);
    assert_equal(city_number(newcomer, "no_plunder_until"), until);
    assert_equal(seen_until(ILYA, newcomer, "no_plunder_until"), until);
    assert_equal(raid(ILYA, newcomer, 10), 0);
    advance_to(until - WARNING - 1);
    assert_equal(strike(SOLOVEY, newcomer, 10), 0);
    assert_equal(strike(ILYA, newcomer, 10), 200);
}

static BgTime newcomers_time(int32_t speed, int32_t season_days) {
    BgSettings settings = quiet_settings();
    settings.speed = speed;
    settings.season_days = season_days;
    game_open(settings, NULL);
    BgTime until = city_number(game_found("Ilya"), "no_plunder_until");
    assert_equal(number_at("protected_until"), until);
    return until;
}

TEST(those_hours_are_real_and_at_most_a_sixth_of_a_season) {
    assert_equal(newcomers_time(12, 0), 72 * BG_HOUR * 12);
    assert_equal(newcomers_time(1, 42), 72 * BG_HOUR);
    assert_equal(newcomers_time(1, 6), BG_DAY);
    assert_equal(newcomers_time(12, 42), 7 * BG_DAY);
}

static int64_t site_of(BgPlayerId player) {
    return city_number(player, "x") * 1000 + number_at("y");
}

TEST(a_deleted_players_site_waits_as_long) {
    BgPlayerId throwaway = found_newcomer();
    int64_t site = site_of(throwaway);
    remove_player(throwaway);
    game_reload();
    game_advance(72 * BG_HOUR - 1);
    assert_that(site_of(game_found("Second")) != site);
    game_advance(1);
    assert_equal(site_of(game_found("Third")), site);
}

TEST(on_a_full_map_the_site_is_settled_at_once_and_is_as_new) {
    BgSettings settings = quiet_settings();
    settings.size = 32;
    game_open(settings, NULL);
    BgPlayerId first = game_found("First");
    for (int i = 1; i < 25; i++) {
        game_found("Another");
    }
    int64_t site = site_of(first);
    view(first, "nearest", "{'kind':'camp','level':1}");
    int camp[] = {(int)number_at("x"), (int)number_at("y")};
    view(first, "map", "{'x':16,'y':16,'radius':2}");
    int ore = 0;
    while (!json_at("objects.%d.resource", ore) ||
           !strstr("metal gold", text_at("objects.%d.resource", ore))) {
        ore++;
    }
    int node[] = {(int)number_at("objects.%d.x", ore), (int)number_at("objects.%d.y", ore)};
    int64_t amount = number_at("objects.%d.amount", ore);
    enlist(first, "infantry", 60);
    command(first, "march", "{'mission':'gather','x':%d,'y':%d,'troops':{'infantry':60}}", node[0],
            node[1]);
    game_advance(5 * BG_HOUR);
    command(first, "march", "{'mission':'attack','x':%d,'y':%d,'troops':{'infantry':30}}", camp[0],
            camp[1]);
    game_advance(300);
    remove_player(first);
    BgPlayerId heir = game_found("Heir");
    assert_equal(site_of(heir), site);
    view(heir, "map", "{'x':%d,'y':%d,'radius':0}", camp[0], camp[1]);
    assert_that(number_at("objects.0.claimed_by") == heir.n && number_at("objects.0.level") == 1);
    view(heir, "map", "{'x':%d,'y':%d,'radius':0}", node[0], node[1]);
    assert_equal(number_at("objects.0.amount"), amount);
}

// Full to the brim, with nobody working or eating enough to change what is exposed.
static int64_t plunder_full_town(BgPlayerId player, int infantry) {
    fill_stores(SOLOVEY);
    return raid(player, SOLOVEY, infantry);
}

TEST(all_plunderers_together_take_half_as_much_again_as_the_first_could_have) {
    game.balance.constants.truce_hours = 0;
    disband(SOLOVEY);
    // The first takes a trifle, which must not dry the town up for the others.
    assert_equal(plunder_full_town(ILYA, 1), 20);
    BgTime renewed_at = NOW - WARNING + BG_DAY;
    assert_equal(plunder_full_town(DOBRYNYA, 200), EXPOSED);
    game_reload();
    assert_equal(plunder_full_town(ALYOSHA, 200), EXPOSED / 2 - 20);
    send_army(ILYA, "scout", SOLOVEY, 5);
    game_advance(WARNING);
    view(ILYA, "intel", "{'player':4}");
    assert_that(json_at("stocks.wood") && !json_at("exposed.wood"));
    advance_to(renewed_at - WARNING - 1);
    assert_equal(plunder_full_town(ILYA, 200), 0);
    assert_equal(plunder_full_town(ILYA, 200), EXPOSED);
}

TEST(a_friend_who_finds_the_stores_bare_begins_no_such_day) {
    disband(SOLOVEY);
    command(SOLOVEY, "dev_set_resources", "{'wood':0,'food':100,'stone':0,'metal':0,'gold':0}");
    assert_equal(raid(ILYA, SOLOVEY, 1), 0);
    assert_equal(plunder_full_town(ALYOSHA, 200), EXPOSED);
}

TEST(hiding_the_stores_while_a_friend_takes_a_trifle_buys_no_safe_day) {
    game.balance.constants.truce_hours = 0;
    disband(SOLOVEY);
    command(SOLOVEY, "dev_set_resources", "{'wood':210,'food':100,'stone':0,'metal':0,'gold':0}");
    int64_t trifle = raid(ILYA, SOLOVEY, 1);
    assert_in_range(trifle, 1, 20);
    assert_equal(plunder_full_town(ALYOSHA, 200), EXPOSED);
    assert_equal(plunder_full_town(ALYOSHA, 200), EXPOSED / 2 - trifle);
}

TEST(after_a_real_loss_the_limit_stands_however_the_stores_fill) {
    game.balance.constants.truce_hours = 0;
    disband(SOLOVEY);
    command(SOLOVEY, "dev_set_resources",
            "{'wood':0,'food':100,'stone':0,'metal':1000,'gold':1000}");
    assert_equal(raid(ILYA, SOLOVEY, 200), 800);
    assert_equal(plunder_full_town(ALYOSHA, 200), 400);
}

TEST(training_is_not_hurried_while_an_attack_is_on_the_road_but_building_is) {
    grant(ILYA, BG_BARRACKS, 1);
    fill_stores(ILYA);
    command(ILYA, "train", "{'troop':'infantry','count':60}");
    int training = (int)number_at("order");
    command(ILYA, "upgrade", "{'building':1}");
    int upgrade = (int)number_at("order");
    send_army(SOLOVEY, "scout", ILYA, 5);
    send_army(ALYOSHA, "reinforce", ILYA, 5);
    int march = send_army(SOLOVEY, "attack", ILYA, 5);
    command_refused(BG_UNDER_ATTACK, ILYA, "hurry", "{'order':%d}", training);
    assert_equal(refused_until(), NOW + WARNING);
    command(ILYA, "hurry", "{'order':%d}", upgrade);
    command(SOLOVEY, "recall", "{'march':%d}", march);
    command(ILYA, "hurry", "{'order':%d}", training);
}

static void post(int infantry) {
    command(ILYA, "set_garrison", "{'troop':'infantry','count':%d}", infantry);
}

static int64_t seasoned(void) {
    view(ILYA, "city", "{}");
    return json_integer_value(json_at("seasoned.infantry"));
}

static BgFixed power_of_defence(BgPlayerId city) {
    strike(SOLOVEY, city, 1);
    view(city, "reports", "{}");
    return fixed_at("reports.0.battle.defender.power");
}

TEST(the_garrison_defends_a_quarter_better_after_a_day) {
    post(30);
    assert_equal(city_number(ILYA, "seasoned_at"), BG_DAY);
    advance_to(BG_DAY - WARNING - 1);
    assert_equal(power_of_defence(ILYA), 300 * BG_ONE);
    assert_equal(power_of_defence(ILYA), 375 * BG_ONE);
    view(ILYA, "effects", "{}");
    assert_contains(bg_buffer_text(&game.text), "\"garrison\"");
    // Free soldiers, and those posted on the warning, get nothing.
    enlist(ILYA, "infantry", 120);
    post(90);
    assert_equal(power_of_defence(ILYA), 1575 * BG_ONE);
}

TEST(the_latest_to_come_leave_the_garrison_first_and_start_again) {
    post(10);
    game_advance(12 * BG_HOUR);
    post(30);
    post(15);
    game_reload();
    game_advance(12 * BG_HOUR);
    assert_equal(seasoned(), 10);
    game_advance(12 * BG_HOUR);
    assert_equal(seasoned(), 15);
    post(4);
    post(15);
    assert_equal(seasoned(), 4);
}

TEST(posting_one_by_one_seasons_nobody_early_and_keeps_few_rows) {
    enlist(ILYA, "infantry", 70);
    for (int count = 1; count <= 100; count++) {
        post(count);
        game_advance(1);
    }
    assert_equal(bg_count(game.realm, bg_table_numbered(game.realm, 56), ILYA), 24);
    for (int second = 0; second < 100; second++) {
        advance_to(BG_DAY + second);
        assert_in_range(seasoned(), 1, second + 1);
    }
    assert_equal(seasoned(), 100);
}

static void starve(BgPlayerId player) {
    command(player, "set_workers", "{'job':'farmer','count':0}");
    command(player, "dev_set_resources", "{'food':0}");
}

TEST(guests_fight_hungry_if_their_own_town_starves_and_fed_if_it_does_not) {
    send_army(ALYOSHA, "reinforce", ILYA, 20);
    starve(ALYOSHA);
    assert_equal(power_of_defence(ILYA), (300 + 100) * BG_ONE);
    fill_stores(ALYOSHA);
    starve(ILYA);
    assert_equal(power_of_defence(ILYA), (150 + 200) * BG_ONE);
}

static int reports_of(BgPlayerId player, const char *kind) {
    view(player, "reports", "{'limit':200}");
    int count = 0;
    for (int i = 0; i < length_at("reports"); i++) {
        count += strcmp(text_at("reports.%d.kind", i), kind) == 0;
    }
    return count;
}

TEST(repeated_scouting_folds_into_one_report_that_is_new_again) {
    raid(SOLOVEY, ILYA, 100);
    send_army(SOLOVEY, "scout", ILYA, 20);
    game_advance(WARNING);
    for (int i = 0; i < 5; i++) {
        command(ILYA, "read_reports", "{}");
        send_army(SOLOVEY, "scout", ILYA, 1);
        game_advance(WARNING);
    }
    assert_that(reports_of(ILYA, "scout") == 1 && length_at("reports") == 2);
    assert_equal(number_at("reports.0.earlier_visits"), 5);
    assert_false(flag_at("reports.0.read"));
    assert_equal(reports_of(SOLOVEY, "scout"), 6);
    game_reload();
}

TEST(lesser_reports_never_push_out_a_battles) {
    game.balance.constants.reports_kept = 3;
    raid(SOLOVEY, ILYA, 100);
    command(ILYA, "read_reports", "{}");
    for (int i = 0; i < 5; i++) {
        send_army(i % 2 ? ALYOSHA : DOBRYNYA, "transport", ILYA, 10);
        game_advance(WARNING);
    }
    assert_that(reports_of(ILYA, "battle") == 1 && reports_of(ILYA, "transport") == 3);
}

TEST(skirmishes_do_not_push_out_an_unread_raid) {
    game.balance.constants.reports_kept = 3;
    game.balance.constants.truce_hours = 0;
    disband(ILYA);
    fill_stores(ILYA);
    raid(SOLOVEY, ILYA, 50);
    for (int i = 0; i < 5; i++) {
        raid(SOLOVEY, ILYA, 1);
    }
    assert_equal(reports_of(ILYA, "battle"), 3);
    assert_equal(number_at("reports.2.loot.gold"), 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOCIAL_TEST(a_new_town_yields_no_plunder_for_72_hours_though_it_has_struck_first),
        SOCIAL_TEST(those_hours_are_real_and_at_most_a_sixth_of_a_season),
        SOCIAL_TEST(a_deleted_players_site_waits_as_long),
        SOCIAL_TEST(on_a_full_map_the_site_is_settled_at_once_and_is_as_new),
        SOCIAL_TEST(all_plunderers_together_take_half_as_much_again_as_the_first_could_have),
        SOCIAL_TEST(a_friend_who_finds_the_stores_bare_begins_no_such_day),
        SOCIAL_TEST(hiding_the_stores_while_a_friend_takes_a_trifle_buys_no_safe_day),
        SOCIAL_TEST(after_a_real_loss_the_limit_stands_however_the_stores_fill),
        SOCIAL_TEST(training_is_not_hurried_while_an_attack_is_on_the_road_but_building_is),
        SOCIAL_TEST(the_garrison_defends_a_quarter_better_after_a_day),
        SOCIAL_TEST(the_latest_to_come_leave_the_garrison_first_and_start_again),
        SOCIAL_TEST(posting_one_by_one_seasons_nobody_early_and_keeps_few_rows),
        SOCIAL_TEST(guests_fight_hungry_if_their_own_town_starves_and_fed_if_it_does_not),
        SOCIAL_TEST(repeated_scouting_folds_into_one_report_that_is_new_again),
        SOCIAL_TEST(lesser_reports_never_push_out_a_battles),
        SOCIAL_TEST(skirmishes_do_not_push_out_an_unread_raid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
