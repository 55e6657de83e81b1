#include <stdio.h>

#include "contracts/facts.h"
#include "contracts/world.h"
#include "game/social/company.h"

#define CAMP "'x':132,'y':125" // of level 3, with 25 bandits
#define HOARD 750

static int rally(BgPlayerId player, const char *tile, int infantry, int seconds) {
    command(player, "march", "{'mission':'attack',%s,'troops':{'infantry':%d},'rally':%d}", tile,
            infantry, seconds);
    return (int)number_at("march");
}

static const char join_order[] = "{'mission':'attack',%s,'troops':{'infantry':%d},'join':%d}";

static int join(BgPlayerId player, const char *tile, int infantry, int march) {
    command(player, "march", join_order, tile, infantry, march);
    return (int)number_at("march");
}

static int64_t or_zero(const char *path) {
    return json_integer_value(json_at("%s", path));
}

static int64_t goods_at(const char *path) {
    int64_t total = 0;
    for (int resource = 0; resource < BG_CRYSTALS; resource++) {
        total += json_integer_value(json_at("%s.%s", path, bg_resources.names[resource]));
    }
    return total;
}

static int open_rallies(BgPlayerId player) {
    view(player, "rallies", "{}");
    return length_at("rallies");
}

TEST(all_strike_in_one_second_and_share_the_losses_and_the_loot) {
    int first = rally(ILYA, CAMP, 10, 3 * BG_HOUR);
    game_advance(BG_HOUR);
    join(DOBRYNYA, CAMP, 20, first);
    game_reload();
    join(ALYOSHA, CAMP, 30, first);
    game_reload_rows();
    view(ALYOSHA, "rallies", "{}");
    assert_that(number_at("rallies.0.march") == first && number_at("rallies.0.room") == 5);
    assert_that(number_at("rallies.0.troops.infantry") == 60 && flag_at("rallies.0.joined"));
    assert_string_equal(text_at("rallies.0.armies.1.name"), "Dobrynya");
    BgPoint home = bg_world(game.realm)->site(game.realm, DOBRYNYA).tile;
    assert_that(number_at("rallies.0.armies.1.from.x") == home.x &&
                number_at("rallies.0.armies.1.from.y") == home.y);
    assert_equal(number_at("rallies.0.armies.1.since"), bg_now(game.realm));
    assert_in_range(number_at("rallies.0.armies.1.seconds"), 1, 2 * BG_HOUR);
    assert_string_equal(text_at("rallies.0.odds.risk"), "none");
    assert_equal(open_rallies(SOLOVEY), 0);
    game_advance(2 * BG_HOUR - 1);
    assert_equal(count_events(BG_BATTLE_FOUGHT), 0);
    game_advance(1);
    int64_t losses = 0;
    int64_t loot = 0;
    int64_t crystals = 0;
    for (int n = 1; n <= 3; n++) {
        view(PLAYER(n), "reports", "{}");
        assert_that(length_at("reports") == 1 && number_at("reports.0.battle_id") == 1);
        assert_that(number_at("reports.0.at") == 3L * BG_HOUR && flag_at("reports.0.rallied"));
        assert_that(length_at("reports.0.companies") == 4 &&
                    !flag_at("reports.0.battle.attacker.tired"));
        assert_equal(or_zero("reports.0.dead"), or_zero("reports.0.own_losses.infantry"));
        assert_in_range(goods_at("reports.0.loot"), HOARD * n / 6 - 15, HOARD * n / 6 + 15);
        losses += or_zero("reports.0.own_losses.infantry");
        loot += goods_at("reports.0.loot");
        crystals += or_zero("reports.0.loot.crystals");
    }
    assert_that(losses > 0 && losses == number_at("reports.0.battle.attacker.losses.infantry"));
    assert_that(loot == HOARD && crystals == 3 && open_rallies(ILYA) == 0);
    game_reload();
    game_advance(BG_HOUR);
    for (int n = 1; n <= 3; n++) {
        losses -= 30 - city_number(PLAYER(n), "army.infantry.free");
    }
    assert_equal(losses, 0);
}

TEST(the_forecast_of_a_joiner_is_for_the_whole_rally_and_its_own_part) {
    int first = rally(ILYA, CAMP, 30, BG_HOUR);
    view(DOBRYNYA, "forecast", "{" CAMP ",'infantry':10}");
    assert_string_equal(text_at("risk"), "hopeless");
    view(DOBRYNYA, "forecast", "{" CAMP ",'infantry':10,'join':%d}", first);
    assert_that(fixed_at("win_chance") == BG_ONE && !flag_at("tired"));
    assert_string_equal(text_at("may_change.0"), "mates");
    assert_equal(number_at("seconds") + number_at("wait_seconds"), BG_HOUR);
    int64_t least = number_at("losses.infantry.min");
    int64_t most = number_at("losses.infantry.max");
    int64_t haul = goods_at("haul");
    join(DOBRYNYA, CAMP, 10, first);
    game_advance(BG_HOUR);
    view(DOBRYNYA, "reports", "{}");
    assert_that(most < 4 && haul < HOARD / 3);
    assert_in_range(or_zero("reports.0.own_losses.infantry"), least, most);
    assert_in_range(goods_at("reports.0.loot"), haul - 20, haul + 20);
}

TEST(each_fights_with_its_own_fatigue) {
    game.balance.constants.tired_after_minutes = 2;
    enlist(DOBRYNYA, "siege", 1);
    int first = rally(ILYA, CAMP, 30, BG_HOUR);
    game.balance.troops[BG_SIEGE].seconds_per_tile = 200;
    command(DOBRYNYA, "march", "{'mission':'attack'," CAMP ",'troops':{'siege':1},'join':%d}",
            first);
    game_advance(BG_HOUR);
    view(ILYA, "reports", "{}");
    assert_that(!flag_at("reports.0.companies.0.tired") && flag_at("reports.0.companies.1.tired"));
}

TEST(what_cannot_open_or_join_is_refused_with_the_cause) {
    static const char order[] = "{'mission':'%s',%s,'troops':{'infantry':1},%s}";
    command_refused(BG_OUT_OF_RANGE, ILYA, "march", order, "attack", CAMP, "'rally':28801");
    command_refused(BG_TOO_LATE, ILYA, "march", order, "attack", CAMP, "'rally':99");
    assert_equal(bg_facts_of(bg_refusal(game.realm)).limit, 100);
    command_refused(BG_WRONG_MISSION, ILYA, "march", order, "reinforce", tile_of(DOBRYNYA),
                    "'rally':999");
    int first = rally(ILYA, CAMP, 1, 28800);
    command_refused(BG_OUT_OF_RANGE, DOBRYNYA, "march", order, "attack", CAMP,
                    "'rally':999,'join':1");
    command_refused(BG_UNKNOWN_RALLY, SOLOVEY, "march", join_order, CAMP, 1, first);
    command_refused(BG_IN_RALLY, ILYA, "march", join_order, CAMP, 1, first);
    view(DOBRYNYA, "nearest", "{'kind':'camp','level':1}");
    char other_camp[32];
    snprintf(other_camp, sizeof other_camp, "'x':%d,'y':%d", (int)number_at("x"),
             (int)number_at("y"));
    command_refused(BG_NO_TARGET, DOBRYNYA, "march", join_order, other_camp, 1, first);
    command_refused(BG_NOT_ENOUGH_TROOPS, DOBRYNYA, "march", join_order, CAMP, 31, first);
    enlist(DOBRYNYA, "infantry", BG_MAX_SOLDIERS - 30);
    command_refused(BG_TOO_MANY_SOLDIERS, DOBRYNYA, "march", join_order, CAMP, BG_MAX_SOLDIERS,
                    first);
    int second = join(DOBRYNYA, CAMP, 1, first);
    command_refused(BG_UNKNOWN_RALLY, ALYOSHA, "march", join_order, CAMP, 1, second);
    game_advance(28799);
    command_refused(BG_TOO_LATE, ALYOSHA, "march", join_order, CAMP, 1, first);
}

TEST(seven_mates_may_join_and_no_more) {
    int first = rally(ILYA, CAMP, 5, BG_HOUR);
    for (int joiner = 1; joiner <= 8; joiner++) {
        char name[16];
        snprintf(name, sizeof name, "Mate%d", joiner);
        BgPlayerId mate = game_found(name);
        command(mate, "circle_join", "{'circle':1}");
        assert_equal(try_command(mate, "march", join_order, CAMP, 5, first),
                     joiner <= 7 ? BG_OK : BG_RALLY_FULL);
    }
    game_advance(BG_HOUR);
    assert_equal(count_events(BG_BATTLE_FOUGHT), 8);
}

TEST(troops_in_a_rally_are_on_the_road_and_have_to_walk_back) {
    int first = rally(ILYA, CAMP, 30, 8 * BG_HOUR);
    assert_equal(city_number(ILYA, "army.infantry.marching"), 30);
    assert_equal(number_at("marches.0.rally"), first);
    game_advance(BG_HOUR);
    command(ILYA, "recall", "{'march':%d}", first);
    assert_equal(city_number(ILYA, "marches.0.arrives_at"), BG_HOUR + 100);
}

TEST(a_recall_in_the_second_of_the_battle_returns_nobody_twice) {
    int first = rally(ILYA, CAMP, 30, BG_HOUR);
    int second = join(DOBRYNYA, CAMP, 30, first);
    int third = join(ALYOSHA, CAMP, 30, first);
    game_advance(BG_HOUR - 1);
    command(ALYOSHA, "recall", "{'march':%d}", third);
    game_advance(1);
    command_refused(BG_ALREADY_RETURNING, DOBRYNYA, "recall", "{'march':%d}", second);
    game_advance(BG_HOUR);
    assert_that(count_events(BG_MARCH_RETURNED) == 3 && count_events(BG_BATTLE_FOUGHT) == 2);
    assert_equal(city_number(ALYOSHA, "army.infantry.free"), 30);
}

static void assert_called_off(const char *reason) {
    game_reload();
    assert_string_equal(last_report(DOBRYNYA, "reason"), reason);
    assert_equal(open_rallies(DOBRYNYA), 0);
    game_advance(2 * BG_HOUR);
    assert_equal(city_number(DOBRYNYA, "army.infantry.free"), 30);
}

static int rally_of_two(void) {
    int first = rally(ILYA, CAMP, 30, BG_HOUR);
    join(DOBRYNYA, CAMP, 30, first);
    game_advance(600);
    return first;
}

TEST(it_is_off_when_its_opener_turns_back_or_leaves_or_is_removed) {
    command(ILYA, "recall", "{'march':%d}", rally_of_two());
    assert_called_off("rally_off");
    rally_of_two();
    command(ILYA, "circle_leave", "{}");
    assert_called_off("rally_off");
    command(ILYA, "circle_join", "{'circle':1}");
    rally_of_two();
    remove_player(ILYA);
    assert_called_off("rally_off");
    assert_equal(count_events(BG_BATTLE_FOUGHT), 0);
}

TEST(all_turn_back_from_a_camp_that_was_beaten_first) {
    rally_of_two();
    game_advance(BG_HOUR - 1200);
    enlist(SOLOVEY, "infantry", 100);
    command(SOLOVEY, "march", "{'mission':'attack'," CAMP ",'troops':{'infantry':100}}");
    game_advance(600);
    assert_called_off("camp_empty");
}

TEST(a_joiner_who_is_expelled_goes_home_and_the_rest_strike) {
    rally_of_two();
    command(ILYA, "circle_expel", "{'player':%d}", DOBRYNYA.n);
    assert_called_off("not_mates");
    assert_equal(count_events(BG_BATTLE_FOUGHT), 1);
}

TEST(a_beaten_opener_takes_nobody_else_with_it) {
    game.balance.constants.camp_bandits = 100;
    game.balance.losses[1].loser_loses = BG_ONE;
    int first = rally(ILYA, CAMP, 1, BG_HOUR);
    join(DOBRYNYA, CAMP, 2, first);
    game_advance(BG_HOUR);
    assert_equal(count_events(BG_BATTLE_FOUGHT), 2);
    assert_equal(city_number(DOBRYNYA, "army.infantry.marching"), 0);
    game_check();
}

TEST(a_person_is_rallied_against_only_in_answer_and_each_joiner_is_checked) {
    static const char order[] = "{'mission':'attack',%s,'troops':{'infantry':1},'rally':3600}";
    command_refused(BG_UNPROVOKED, ILYA, "march", order, tile_of(SOLOVEY));
    send_army(SOLOVEY, "attack", ILYA, 5);
    send_army(SOLOVEY, "attack", DOBRYNYA, 5);
    game_advance(23 * BG_HOUR);
    int first = rally(ILYA, tile_of(SOLOVEY), 25, 3 * BG_HOUR);
    join(DOBRYNYA, tile_of(SOLOVEY), 25, first);
    view(SOLOVEY, "city", "{}");
    assert_that(length_at("incoming") == 2 && number_at("incoming.1.arrives_at") == 26L * BG_HOUR);
    view(DOBRYNYA, "rallies", "{}");
    assert_null(json_at("rallies.0.odds"));
    game_advance(2 * BG_HOUR);
    command_refused(BG_UNPROVOKED, ALYOSHA, "march", join_order, tile_of(SOLOVEY), 5, first);
    forget_events();
    game_advance(BG_HOUR);
    assert_equal(count_events(BG_BATTLE_FOUGHT), 3);
    assert_string_equal(last_report(DOBRYNYA, "name"), "Solovey");
    assert_string_equal(last_report(SOLOVEY, "name"), "Ilya");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOCIAL_TEST(all_strike_in_one_second_and_share_the_losses_and_the_loot),
        SOCIAL_TEST(the_forecast_of_a_joiner_is_for_the_whole_rally_and_its_own_part),
        SOCIAL_TEST(each_fights_with_its_own_fatigue),
        SOCIAL_TEST(what_cannot_open_or_join_is_refused_with_the_cause),
        SOCIAL_TEST(seven_mates_may_join_and_no_more),
        SOCIAL_TEST(troops_in_a_rally_are_on_the_road_and_have_to_walk_back),
        SOCIAL_TEST(a_recall_in_the_second_of_the_battle_returns_nobody_twice),
        SOCIAL_TEST(it_is_off_when_its_opener_turns_back_or_leaves_or_is_removed),
        SOCIAL_TEST(all_turn_back_from_a_camp_that_was_beaten_first),
        SOCIAL_TEST(a_joiner_who_is_expelled_goes_home_and_the_rest_strike),
        SOCIAL_TEST(a_beaten_opener_takes_nobody_else_with_it),
        SOCIAL_TEST(a_person_is_rallied_against_only_in_answer_and_each_joiner_is_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
