// Marches in the whole game, through its commands and views.
#include "contracts/treaties.h"
#include "game/war/campaign.h"

static int64_t fallen(int report, const char *side) {
    return json_integer_value(json_at("reports.%d.battle.%s.losses.infantry", report, side));
}

TEST(a_camp_is_beaten_looted_and_back) {
    view(ILYA, "nearest", "{'kind':'camp'}");
    assert_that(number_at("x") == 126 && number_at("y") == 127 && number_at("claimed_by") == 1);
    int march = attack(HOME_CAMP, "infantry", 20);
    assert_equal(city_number(ILYA, "marches.0.id"), march);
    assert_string_equal(text_at("marches.0.mission"), "attack");
    assert_string_equal(text_at("marches.0.state"), "outbound");
    assert_that(number_at("marches.0.x") == 126 && number_at("marches.0.y") == 127);
    assert_equal(number_at("marches.0.troops.infantry"), 20);
    assert_that(json_is_object(json_at("marches.0.cargo")));
    assert_equal(number_at("marches.0.arrives_at"), 45);
    assert_that(number_at("army.infantry.free") == 10 && number_at("army.infantry.marching") == 20);
    assert_equal(length_at("incoming"), 0);
    game_advance(45);
    assert_equal(city_number(ILYA, "marches.0.cargo.metal"), 60);
    assert_string_equal(text_at("marches.0.state"), "returning");
    assert_equal(number_at("resources.metal.amount"), 150);
    game_advance(45);
    view(ILYA, "reports", "{}");
    assert_string_equal(text_at("reports.0.kind"), "battle");
    assert_string_equal(text_at("reports.0.battle.winner"), "attacker");
    assert_that(number_at("reports.0.at") == 45 && number_at("reports.0.march") == march);
    assert_equal(number_at("reports.0.home.at"), 90);
    int64_t lost = fallen(0, "attacker");
    assert_in_range(lost, 2, 4);
    assert_equal(city_number(ILYA, "army.infantry.free"), 30 - lost);
    assert_equal(number_at("population.total"), 300 - lost);
    assert_equal(number_at("resources.metal.amount"), 210);
    assert_equal(number_at("resources.crystals.amount"), 21);
    view(ILYA, "map", "{" HOME_CAMP ",'radius':0}");
    assert_that(!json_at("objects.0.level") && !json_at("objects.0.troops"));
    assert_equal(number_at("objects.0.back_at"), 1845);
    game_advance(1755);
    view(ILYA, "map", "{" HOME_CAMP ",'radius':0}");
    assert_that(number_at("objects.0.level") == 1 && number_at("objects.0.troops.infantry") == 4);
}

TEST(a_march_of_none_is_refused_and_one_of_one_goes) {
    command_refused(BG_NO_TROOPS, ILYA, "march", "{'mission':'attack'," HOME_CAMP ",'troops':{}}");
    command_refused(BG_NO_TROOPS, ILYA, "march",
                    "{'mission':'gather'," FOOD_NODE ",'troops':{'infantry':0}}");
    gather(FOOD_NODE, "infantry", 1);
    attack(WILD_CAMP, "infantry", 1);
    game_advance(5 * BG_HOUR);
    view(ILYA, "reports", "{}");
    assert_string_equal(text_at("reports.0.kind"), "gathered");
    assert_equal(number_at("reports.0.home.stored.food"), 6);
    assert_string_equal(text_at("reports.1.battle.winner"), "defender");
    assert_equal(fallen(1, "attacker"), 1);
    assert_equal(city_number(ILYA, "population.soldiers"), 29);
    assert_equal(length_at("marches"), 0);
}

TEST(a_failed_send_is_rolled_back) {
    command(ILYA, "set_garrison", "{'troop':'infantry','count':10}");
    forget_events();
    static const char march[] = "{'mission':'attack'," WEAKEST_CITY ",'troops':{%s}}";
    command_refused(BG_NOT_ENOUGH_TROOPS, ILYA, "march", march, "'infantry':21");
    command_refused(BG_NOT_ENOUGH_TROOPS, ILYA, "march", march, "'infantry':5,'siege':1");
    assert_equal(watch.event_count, 0);
    assert_equal(attack(WEAKEST_CITY, "infantry", 20), 1);
}

TEST(two_armies_reach_one_camp_in_the_same_second) {
    enlist("infantry", 100);
    int first = attack(WILD_CAMP, "infantry", 60);
    int second = attack(WILD_CAMP, "infantry", 70);
    game_advance(200);
    view(ILYA, "reports", "{}");
    assert_that(number_at("reports.1.march") == first && number_at("reports.0.march") == second);
    assert_equal(number_at("reports.1.at"), number_at("reports.0.at"));
    assert_equal(number_at("reports.1.battle.attacker.troops.infantry"), 60);
    assert_string_equal(text_at("reports.0.reason"), "camp_empty");
    assert_equal(number_at("reports.0.home.troops.infantry"), 70);
    assert_equal(city_number(ILYA, "resources.gold.amount"), 300);
}

TEST(two_armies_reach_one_city_in_the_same_second) {
    enlist("infantry", 170);
    int first = attack(WEAKEST_CITY, "infantry", 100);
    attack(WEAKEST_CITY, "infantry", 100);
    game_advance(83);
    view(ILYA, "reports", "{}");
    assert_equal(number_at("reports.1.march"), first);
    assert_string_equal(text_at("reports.1.name"), "Воибор Угрюмый");
    assert_equal(number_at("reports.1.battle.defender.troops.infantry"), 12);
    assert_equal(number_at("reports.0.battle.defender.troops.infantry"),
                 12 - fallen(1, "defender"));
    assert_int_not_equal(number_at("reports.0.battle_id"), number_at("reports.1.battle_id"));
    // Of 900 gold, with 300 safe.
    assert_equal(number_at("reports.1.loot.gold"), 300);
    assert_equal(number_at("reports.0.loot.gold"), 150);
    assert_equal(city_number(WEAKEST, "resources.gold.amount"), 450);
}

TEST(a_recall_in_the_second_of_arrival_comes_after_the_battle) {
    int march = attack(HOME_CAMP, "infantry", 30);
    game_advance(45);
    for (int again = 0; again < 20; again++) {
        command_refused(BG_ALREADY_RETURNING, ILYA, "recall", "{'march':%d}", march);
    }
    game_advance(45);
    command_refused(BG_UNKNOWN_MARCH, ILYA, "recall", "{'march':%d}", march);
    assert_equal(count_events(BG_MARCH_RETURNED), 1);
    assert_equal(city_number(ILYA, "resources.gold.amount"), 210);
}

TEST(all_come_home_from_a_win_with_no_losses_and_no_loot) {
    game.balance.constants.loot_per_bandit = game.balance.constants.crystals_per_camp_level = 0;
    for (int point = 0; point < BG_CURVE_POINTS; point++) {
        game.balance.losses[point].winner_loses = 0;
    }
    attack(HOME_CAMP, "infantry", 30);
    for (int leg = 0; leg < 3; leg++) {
        game_reload_rows();
        game_advance(30);
    }
    assert_equal(city_number(ILYA, "army.infantry.free"), 30);
    view(ILYA, "reports", "{}");
    assert_equal(json_object_size(json_at("reports.0.loot")), 0);
}

TEST(a_famine_while_the_owner_is_away_weakens_just_the_battles_inside_it) {
    game.balance.troops[BG_ARCHER].seconds_per_tile = 1000;
    game.balance.troops[BG_CAVALRY].seconds_per_tile = 3600;
    command(ILYA, "dev_set_level", "{'building':1,'level':7}");
    enlist("infantry", 100);
    enlist("archer", 60);
    enlist("cavalry", 60);
    command(ILYA, "set_workers", "{'job':'farmer','count':0}");
    command(ILYA, "dev_set_resources", "{'food':10}");
    attack(HOME_CAMP, "infantry", 30);
    attack(WILD_CAMP, "archer", 60);
    attack(WILD_CAMP, "cavalry", 60);
    // The first loot lasts about an hour, and the gatherers end the famine after four.
    gather(FOOD_NODE, "infantry", 100);
    game_advance(6 * BG_HOUR);
    view(ILYA, "reports", "{}");
    static const int battles[][3] = {{3, 45, false}, {2, 5000, true}, {0, 18000, false}};
    for (int i = 0; i < BG_COUNT_OF(battles); i++) {
        int report = battles[i][0];
        bool starving = battles[i][2];
        assert_equal(number_at("reports.%d.at", report), battles[i][1]);
        assert_equal(flag_at("reports.%d.battle.attacker.starving", report), starving);
        assert_equal(fixed_at("reports.%d.battle.attacker.factors.hunger", report),
                     starving ? BG_ONE / 2 : BG_ONE);
        assert_equal(flag_at("reports.%d.battle.attacker.tired", report), i > 0);
    }
    view(ILYA, "city", "{}");
    assert_that(!flag_at("population.starving"));
}

TEST(a_node_runs_dry_and_the_report_tells_what_the_cap_cut) {
    enlist("infantry", 470);
    game.balance.constants.food_per_soldier = 0;
    command(ILYA, "dev_set_resources", "{'food':1000}");
    gather(FOOD_NODE, "infantry", 500);
    game_advance(2 * BG_HOUR);
    view(ILYA, "reports", "{}");
    assert_string_equal(text_at("reports.0.reason"), "node_dry");
    assert_equal(number_at("reports.0.cargo.food"), 724);
    assert_equal(number_at("reports.0.home.lost.food"), 724);
    view(ILYA, "map", "{" FOOD_NODE ",'radius':0}");
    assert_equal(number_at("objects.0.amount"), 0);
    assert_equal(number_at("objects.0.back_at"), 206 + 3476 + 6 * BG_HOUR);
}

TEST(the_same_march_fights_the_same_battle_and_the_secret_decides_which) {
    BgFixed luck[3];
    for (int realm = 0; realm < 3; realm++) {
        BgSettings settings = quiet_settings();
        settings.secret[15] = realm / 2;
        game_open(settings, NULL);
        game_found("Ilya");
        game_advance(realm * 1000);
        attack(HOME_CAMP, "infantry", 20);
        game_advance(45);
        luck[realm] = BG_NEWS(BgFightNews, last_event(BG_BATTLE_FOUGHT))->battle.luck;
    }
    assert_that(luck[0] == luck[1] && luck[1] != luck[2]);
}

TEST(a_human_city_shows_no_troops_and_cannot_be_attacked) {
    BgPlayerId other = game_found("Dobrynya");
    view(other, "map", "{'x':128,'y':128,'radius':0}");
    assert_that(!flag_at("objects.0.bot"));
    assert_that(!json_at("objects.0.troops") && !json_at("objects.0.wall"));
    view_refused(BG_PROTECTED, other, "forecast", "{'x':128,'y':128,'infantry':5}");
    command_refused(BG_PROTECTED, other, "march",
                    "{'mission':'attack','x':128,'y':128,'troops':{'infantry':5}}");
}

TEST(a_city_starts_over_only_with_its_armies_home_and_keeps_its_reports) {
    attack(HOME_CAMP, "infantry", 20);
    command_refused(BG_MARCHES_OUT, ILYA, "restart", "{}");
    game_advance(BG_HOUR);
    command(ILYA, "restart", "{}");
    assert_equal(city_number(ILYA, "army.infantry.free"), 30);
    assert_that(number_at("x") == 128 && number_at("unread_reports") == 1);
    attack(HOME_CAMP, "infantry", 20);
    game_check();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WAR_TEST(a_camp_is_beaten_looted_and_back),
        WAR_TEST(a_march_of_none_is_refused_and_one_of_one_goes),
        WAR_TEST(a_failed_send_is_rolled_back),
        WAR_TEST(two_armies_reach_one_camp_in_the_same_second),
        WAR_TEST(two_armies_reach_one_city_in_the_same_second),
        WAR_TEST(a_recall_in_the_second_of_arrival_comes_after_the_battle),
        WAR_TEST(all_come_home_from_a_win_with_no_losses_and_no_loot),
        WAR_TEST(a_famine_while_the_owner_is_away_weakens_just_the_battles_inside_it),
        WAR_TEST(a_node_runs_dry_and_the_report_tells_what_the_cap_cut),
        WAR_TEST(the_same_march_fights_the_same_battle_and_the_secret_decides_which),
        WAR_TEST(a_human_city_shows_no_troops_and_cannot_be_attacked),
        WAR_TEST(a_city_starts_over_only_with_its_armies_home_and_keeps_its_reports),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
