// The war's views, the lone battle, and arguments that are refused.
#include <string.h>

#include "contracts/mail.h"
#include "game/war/campaign.h"

TEST(the_map_lists_a_square) {
    game.from_query = true;
    view(ILYA, "map", "{'x':'128','y':'128','radius':'2'}");
    assert_string_equal(
        bg_buffer_text(&game.text),
        "{\"objects\":[{\"kind\":\"city\",\"x\":128,\"y\":128,\"player\":1,\"name\":\"Ilya\","
        "\"bot\":false,\"town_hall_level\":1,\"protected_until\":259200,"
        "\"no_plunder_until\":259200,\"missions\":[]},"
        "{\"kind\":\"camp\",\"x\":126,\"y\":127,\"level\":1,"
        "\"troops\":{\"infantry\":4,\"archer\":3,\"cavalry\":3},\"claimed_by\":1,\"missions\":["
        "\"attack\"]},{\"kind\":"
        "\"node\",\"x\":127,\"y\":126,\"resource\":\"metal\",\"amount\":3574,\"taken\":false,"
        "\"missions\":[\"gather\"]}]}");
    view(ILYA, "map", "{'x':'0','y':'255','radius':'32'}");
    assert_that(length_at("objects") > 30);
    view_refused(BG_OUT_OF_RANGE, ILYA, "map", "{'x':'0','y':'0','radius':'33'}");
    view_refused(BG_OFF_MAP, ILYA, "map", "{'x':'256','y':'0','radius':'1'}");
}

TEST(terrain_is_cut_at_the_maps_edge) {
    view(ILYA, "terrain", "{'x':128,'y':128,'radius':32}");
    assert_that(number_at("x") == 96 && number_at("width") == 65);
    assert_equal(strspn(text_at("tiles"), ".fhw"), 65 * 65);
    char last = text_at("tiles")[65 * 65 - 1];
    view(ILYA, "terrain", "{'x':160,'y':160,'radius':0}");
    assert_equal(text_at("tiles")[0], last);
    view(ILYA, "terrain", "{'x':1,'y':255,'radius':3}");
    assert_that(number_at("x") == 0 && number_at("y") == 252);
    assert_that(number_at("width") == 5 && number_at("height") == 4);
    assert_equal(strlen(text_at("tiles")), 20);
    view_refused(BG_OFF_MAP, ILYA, "terrain", "{'x':1,'y':2147483647,'radius':3}");
}

TEST(the_nearest_may_be_of_a_level_or_a_resource) {
    view(ILYA, "nearest", "{'kind':'camp','level':3}");
    assert_that(number_at("x") == 132 && number_at("y") == 125);
    view(ILYA, "nearest", "{'kind':'node','resource':'stone'}");
    assert_equal(number_at("amount"), 3173);
    view_refused(BG_NO_TARGET, ILYA, "nearest", "{'kind':'node','resource':'crystals'}");
}

TEST(equal_armies_are_forecast_500_in_1001) {
    game.balance.neighbours[0].troops = TROOPS(30);
    campaign_open(&game.balance);
    game.from_query = true;
    view(ILYA, "forecast", "{'x':'132','y':'127','infantry':'30'}");
    assert_contains(bg_buffer_text(&game.text), "\"win_chance\":0.4995,");
    assert_string_equal(text_at("risk"), "even");
    assert_that(number_at("seconds") == 83 && number_at("carries") == 600);
    assert_that(number_at("losses.infantry.min") == 11 && number_at("losses.infantry.max") == 13);
    assert_that(!flag_at("tired") && !flag_at("starving") && !json_at("refusal"));
}

TEST(a_forecast_warns_of_hunger_fatigue_and_what_stops_the_march) {
    game.balance.troops[BG_CAVALRY].seconds_per_tile = 241;
    command(ILYA, "set_workers", "{'job':'farmer','count':0}");
    command(ILYA, "dev_set_resources", "{'food':0}");
    view(ILYA, "forecast", "{" WILD_CAMP ",'cavalry':100}");
    assert_that(flag_at("tired") && flag_at("starving"));
    // 1,400 × (1 + 0.5 × 4 ÷ 25) × 0.4
    assert_equal(fixed_at("power"), 604800000);
    assert_string_equal(text_at("refusal.code"), "not_enough_troops");
    view(ILYA, "forecast", "{'mission':'gather'," FOOD_NODE ",'infantry':30}");
    assert_that(number_at("haul.food") == 180 && number_at("gather_seconds") == 4 * BG_HOUR);
    assert_null(json_at("win_chance"));
    view_refused(BG_NO_TROOPS, ILYA, "forecast", "{" WILD_CAMP "}");
    view_refused(BG_OUT_OF_RANGE, ILYA, "forecast", "{" WILD_CAMP ",'siege':1,'archer':100000}");
}

TEST(a_real_battle_falls_inside_the_forecast_shown_before_it) {
    enlist("infantry", 1000);
    for (int count = 15; count < 45; count++) {
        view(ILYA, "forecast", "{" WILD_CAMP ",'infantry':%d}", count);
        json_t *forecast = json_incref(game.reply);
        attack(WILD_CAMP, "infantry", count);
        game_advance(2000);
        BgOutcome battle = BG_NEWS(BgFightNews, last_event(BG_BATTLE_FOUGHT))->battle;
        json_decref(game.reply);
        game.reply = forecast;
        assert_equal(battle.win_chance, fixed_at("win_chance"));
        assert_equal(battle.attacker.power, fixed_at("power"));
        assert_in_range(battle.attacker.losses.of[BG_INFANTRY], number_at("losses.infantry.min"),
                        number_at("losses.infantry.max"));
        command(ILYA, "dev_set_resources", "{'food':1000}");
    }
}

TEST(reports_are_paged_newest_first_and_marked_read) {
    for (int battle = 0; battle < 3; battle++) {
        attack(WILD_CAMP, "infantry", 2);
        game_advance(200);
    }
    view(ILYA, "reports", "{'limit':2}");
    assert_that(length_at("reports") == 2 && number_at("reports.0.at") == 500);
    view(ILYA, "reports", "{'before':%d}", (int)number_at("reports.1.id"));
    assert_that(length_at("reports") == 1 && number_at("reports.0.at") == 100);
    command_refused(BG_UNKNOWN_REPORT, WEAKEST, "read_reports", "{'report':1}");
    command(ILYA, "read_reports", "{'report':1}");
    assert_equal(city_number(ILYA, "unread_reports"), 2);
    command(ILYA, "read_reports", "{}");
    assert_equal(city_number(ILYA, "unread_reports"), 0);
}

TEST(the_attacked_city_sees_who_comes_but_never_their_troops) {
    attack(WEAKEST_CITY, "infantry", 30);
    assert_equal(city_number(WEAKEST, "incoming.0.arrives_at"), 83);
    assert_string_equal(text_at("incoming.0.from"), "Ilya");
    assert_string_equal(text_at("incoming.0.mission"), "attack");
    assert_null(json_at("incoming.0.troops"));
    game_advance(83);
    view(WEAKEST, "reports", "{}");
    assert_string_equal(text_at("reports.0.name"), "Ilya");
    assert_that(number_at("reports.0.wounded.infantry") > 0);
    view(ILYA, "reports", "{}");
    assert_null(json_at("reports.0.wounded.infantry"));
}

static BgCode lone_battle(const char *text) {
    json_t *request = json_loads(text, 0, NULL);
    bool fought = bg_game_battle(game.realm, request, &game.text);
    json_decref(request);
    json_decref(game.reply);
    game.reply = json_loads(bg_buffer_text(&game.text), JSON_REJECT_DUPLICATES, NULL);
    return fought ? BG_OK : bg_refusal(game.realm)->code;
}

TEST(a_lone_battle_is_read_from_json) {
    assert_equal(
        lone_battle("{\"seed\":1,\"attacker\":{\"troops\":{\"infantry\":30},\"starving\":true,"
                    "\"tired\":false,\"bonus\":0},\"defender\":{\"troops\":{\"infantry\":10},"
                    "\"wall\":0}}"),
        BG_OK);
    assert_string_equal(text_at("winner"), "attacker");
    assert_in_range(fixed_at("luck") + 50000, 0, 100000);
    assert_equal(fixed_at("win_chance"), BG_ONE);
    assert_equal(number_at("attacker.troops.infantry"), 30);
    assert_in_range(number_at("attacker.losses.infantry"), 5, 7);
    assert_that(number_at("attacker.power") == 150 && number_at("defender.power") == 100);
    assert_equal(fixed_at("power_after_luck"), 150 * (BG_ONE + fixed_at("luck")));
    assert_that(flag_at("attacker.starving") && !flag_at("attacker.tired"));
    assert_string_equal(text_at("forecast.risk"), "none");
    assert_equal(lone_battle("{\"attacker\":{\"troops\":{}},\"defender\":{\"troops\":{}}}"), BG_OK);
    assert_string_equal(text_at("winner"), "defender");
    assert_equal(lone_battle("{\"attacker\":{},\"defender\":{\"troops\":{}}}"), BG_MISSING_FIELD);
}

TEST(bad_amounts_are_refused_with_their_field) {
    static const char *const amounts[] = {"-5", "1.5", "281474976710656", "9.3e18", "'7'", "null"};
    // The command, the field, and its arguments before and after the amount.
    static const char *const commands[][4] = {
        {"train", "count", "{'troop':'infantry','count':", "}"},
        {"dismiss", "count", "{'troop':'infantry','count':", "}"},
        {"set_garrison", "count", "{'troop':'infantry','count':", "}"},
        {"recall", "march", "{'march':", "}"},
        {"read_reports", "report", "{'report':", "}"},
        {"march", "x", "{'mission':'attack','y':127,'troops':{'infantry':1},'x':", "}"},
        {"march", "archer", "{'mission':'attack'," HOME_CAMP ",'troops':{'archer':", "}}"},
    };
    for (int i = 0; i < BG_COUNT_OF(commands); i++) {
        for (int j = 0; j < BG_COUNT_OF(amounts); j++) {
            BgCode code = try_command(ILYA, commands[i][0], "%s%s%s", commands[i][2], amounts[j],
                                      commands[i][3]);
            assert_equal(bg_code_status(code), 400);
            assert_contains(bg_refusal(game.realm)->detail, commands[i][1]);
        }
    }
    command_refused(BG_OUT_OF_RANGE, ILYA, "train", "{'troop':'infantry','count':0}");
    command_refused(BG_OUT_OF_RANGE, ILYA, "dismiss", "{'troop':'infantry','count':0}");
    command(ILYA, "set_garrison", "{'troop':'infantry','count':0}");
}

TEST(between_slices_a_view_leaves_timers_due_and_a_command_runs_them_first) {
    attack(WILD_CAMP, "infantry", 5);
    attack(WILD_CAMP, "infantry", 5);
    BgTime due = bg_next_due(game.realm);
    assert_true(bg_advance_some(game.realm, due, 1));
    assert_true(
        bg_game_view(game.realm, &(BgCall){ILYA, "city", .between_slices = true}, &game.text));
    assert_equal(bg_last_id(game.realm, BG_BATTLE_IDS), 1);
    assert_true(bg_game_command(game.realm, &(BgCall){ILYA, "fill_jobs", .between_slices = true},
                                &game.text));
    assert_equal(bg_last_id(game.realm, BG_BATTLE_IDS), 2);
}

TEST(the_simulator_fights_at_any_luck_that_a_report_can_give) {
    for (int seed = 0; seed < 50; seed++) {
        view(ILYA, "battle", "{'infantry':100,'enemy_infantry':100,'seed':%d}", seed);
        BgFixed luck = fixed_at("luck");
        BgFixed power = fixed_at("power_after_luck");
        view(ILYA, "battle", "{'infantry':100,'enemy_infantry':100,'luck':%.6f}",
             json_real_value(json_at("luck")));
        assert_that(fixed_at("luck") == luck && fixed_at("power_after_luck") == power);
        assert_string_equal(text_at("winner"), luck > 0 ? "attacker" : "defender");
    }
    view(ILYA, "battle", "{'infantry':100,'enemy_infantry':100,'luck':0}");
    assert_equal(fixed_at("luck"), 0);
    view(ILYA, "battle", "{'infantry':100,'enemy_infantry':100,'luck':-1}");
    assert_equal(fixed_at("luck"), -50000);
    view_refused(BG_OUT_OF_RANGE, ILYA, "battle", "{'luck':1.5}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WAR_TEST(the_simulator_fights_at_any_luck_that_a_report_can_give),
        WAR_TEST(the_map_lists_a_square),
        WAR_TEST(terrain_is_cut_at_the_maps_edge),
        WAR_TEST(the_nearest_may_be_of_a_level_or_a_resource),
        WAR_TEST(equal_armies_are_forecast_500_in_1001),
        WAR_TEST(a_forecast_warns_of_hunger_fatigue_and_what_stops_the_march),
        WAR_TEST(a_real_battle_falls_inside_the_forecast_shown_before_it),
        WAR_TEST(reports_are_paged_newest_first_and_marked_read),
        WAR_TEST(the_attacked_city_sees_who_comes_but_never_their_troops),
        WAR_TEST(a_lone_battle_is_read_from_json),
        WAR_TEST(bad_amounts_are_refused_with_their_field),
        WAR_TEST(between_slices_a_view_leaves_timers_due_and_a_command_runs_them_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
