// A shield never shelters a striker: answers, truces, and joining the Circle that one has raided.
#include "game/social/raids.h"

#define NOW bg_now(game.realm)
#define FIFTH PLAYER(5)

// Solovey has beaten Ilya, and been beaten by a fifth player, so that he has a truce.
static BgTime strike_and_hide(void) {
    grant(game_found("Tugarin"), BG_TOWN_HALL, 3);
    raid(SOLOVEY, ILYA, 5);
    BgTime struck_at = NOW - WARNING;
    fill_stores(SOLOVEY);
    raid(FIFTH, SOLOVEY, 200);
    return struck_at;
}

TEST(the_attacked_and_their_mates_may_answer_through_a_truce_and_nobody_else) {
    strike_and_hide();
    assert_equal(would_meet(FIFTH, "attack", SOLOVEY), BG_TRUCE);
    assert_equal(refused_until(), NOW - WARNING + 8 * BG_HOUR);
    assert_equal(would_meet(ILYA, "attack", SOLOVEY), BG_OK);
    assert_equal(would_meet(ALYOSHA, "attack", SOLOVEY), BG_OK);
}

TEST(they_may_answer_across_the_gap_for_a_day_to_the_second) {
    grant(ILYA, BG_TOWN_HALL, 10);
    grant(ALYOSHA, BG_TOWN_HALL, 10);
    assert_equal(would_meet(ALYOSHA, "attack", SOLOVEY), BG_TOO_SMALL);
    strike(SOLOVEY, ILYA, 5);
    BgTime until = NOW + BG_DAY;
    assert_equal(seen_until(ALYOSHA, SOLOVEY, "answer_until"), until);
    game_reload();
    advance_to(until - 1);
    assert_equal(would_meet(ILYA, "attack", SOLOVEY), BG_OK);
    view(ALYOSHA, "route", "{%s,'infantry':30}", tile_of(SOLOVEY));
    assert_null(json_at("turns_back"));
    send_army(ALYOSHA, "attack", SOLOVEY, 30);
    game_advance(1);
    assert_equal(would_meet(ILYA, "attack", SOLOVEY), BG_TOO_SMALL);
    // The answer that set out in time still lands, and is still an answer.
    game_advance(WARNING);
    assert_string_equal(last_report(SOLOVEY, "kind"), "battle");
    assert_equal(seen_until(SOLOVEY, ALYOSHA, "answer_until"), BG_NEVER);
}

TEST(a_recalled_attack_can_be_answered_too) {
    command(SOLOVEY, "recall", "{'march':%d}", send_army(SOLOVEY, "attack", ILYA, 5));
    assert_equal(seen_until(DOBRYNYA, SOLOVEY, "answer_until"), NOW + BG_DAY);
}

TEST(an_answer_gives_no_right_in_return) {
    raid(SOLOVEY, ILYA, 5);
    raid(ILYA, SOLOVEY, 5);
    raid(ALYOSHA, SOLOVEY, 5);
    assert_equal(seen_until(SOLOVEY, ILYA, "answer_until"), BG_NEVER);
    assert_equal(seen_until(SOLOVEY, ALYOSHA, "answer_until"), BG_NEVER);
    game_advance(BG_DAY);
    strike(ILYA, SOLOVEY, 5);
    assert_equal(seen_until(SOLOVEY, ILYA, "answer_until"), NOW + BG_DAY);
}

TEST(a_giant_who_joins_after_the_attack_gets_no_right_and_neither_does_one_who_left) {
    grant(game_found("Svyatogor"), BG_TOWN_HALL, 10);
    raid(SOLOVEY, ILYA, 5);
    command(FIFTH, "circle_join", "{'circle':1}");
    assert_equal(would_meet(FIFTH, "attack", SOLOVEY), BG_TOO_SMALL);
    command(ALYOSHA, "circle_leave", "{}");
    assert_equal(seen_until(ALYOSHA, SOLOVEY, "answer_until"), BG_NEVER);
    // Nor can the attacked carry the quarrel into another Circle.
    command(FIFTH, "circle_leave", "{}");
    command(FIFTH, "circle_found", "{'name':'Giants'}");
    command(ILYA, "circle_leave", "{}");
    command(ILYA, "circle_join", "{'circle':2}");
    assert_equal(would_meet(FIFTH, "attack", SOLOVEY), BG_TOO_SMALL);
    assert_that(seen_until(ILYA, SOLOVEY, "answer_until") != BG_NEVER);
}

TEST(an_attacker_only_applies_to_the_open_circle_for_a_day) {
    strike(SOLOVEY, ALYOSHA, 5);
    BgTime until = NOW + BG_DAY;
    view(SOLOVEY, "circle", "{'circle':1}");
    assert_equal(number_at("hostile_until"), until);
    advance_to(until - 1);
    command(SOLOVEY, "circle_join", "{'circle':1}");
    assert_false(flag_at("joined"));
    assert_equal(would_meet(ALYOSHA, "attack", SOLOVEY), BG_OK);
    game_advance(1);
    command(SOLOVEY, "circle_join", "{'circle':1}");
    assert_true(flag_at("joined"));
}

TEST(an_elder_may_admit_the_attacker_at_once) {
    raid(SOLOVEY, ALYOSHA, 5);
    command(SOLOVEY, "circle_join", "{'circle':1}");
    command(ILYA, "circle_set_role", "{'player':2,'role':'elder'}");
    command(DOBRYNYA, "circle_admit", "{'player':4}");
    assert_equal(city_number(SOLOVEY, "circle"), 1);
}

TEST(an_answer_across_the_gap_takes_back_what_was_taken_once_and_no_more) {
    grant(ILYA, BG_TOWN_HALL, 10);
    grant(ALYOSHA, BG_TOWN_HALL, 10);
    disband(ILYA);
    disband(SOLOVEY);
    fill_stores(ILYA);
    assert_equal(raid(SOLOVEY, ILYA, 15), 300);
    fill_stores(SOLOVEY);
    send_army(ALYOSHA, "scout", SOLOVEY, 5);
    game_advance(WARNING);
    view(ALYOSHA, "forecast", "{%s,'infantry':100}", tile_of(SOLOVEY));
    assert_equal(number_at("haul.gold"), 60);
    assert_equal(raid(ALYOSHA, SOLOVEY, 5), 100);
    game_reload_rows();
    assert_equal(raid(ILYA, SOLOVEY, 100), 200);
    assert_equal(raid(ALYOSHA, SOLOVEY, 100), 0);
    // Between equals an answer is an attack like any other.
    assert_in_range(raid(DOBRYNYA, SOLOVEY, 50), 1000, 1000);
}

TEST(an_old_theft_is_not_added_to_a_new_one) {
    grant(ILYA, BG_TOWN_HALL, 10);
    disband(ILYA);
    disband(SOLOVEY);
    raid(SOLOVEY, ILYA, 15);
    game_advance(BG_DAY);
    assert_equal(raid(SOLOVEY, ILYA, 1), 20);
    fill_stores(SOLOVEY);
    assert_equal(raid(ILYA, SOLOVEY, 100), 20);
}

// Ilya's output is worth 608 an hour, and a load that is a fifth of each good 3 a unit.
TEST(a_truce_takes_a_loss_worth_two_hours_of_output) {
    disband(ILYA);
    fill_stores(ILYA);
    assert_equal(raid(SOLOVEY, ILYA, 20), 400);
    assert_equal(seen_until(SOLOVEY, ILYA, "truce_until"), BG_NEVER);
    assert_equal(strike(SOLOVEY, ILYA, 21), 420);
    assert_equal(seen_until(SOLOVEY, ILYA, "truce_until"), NOW + 8 * BG_HOUR);
}

TEST(emptying_the_workplaces_does_not_cheapen_a_truce) {
    disband(ILYA);
    fill_stores(ILYA);
    command(ILYA, "set_workers", "{'job':'woodcutter','count':0}");
    command(ILYA, "set_workers", "{'job':'stonecutter','count':0}");
    raid(SOLOVEY, ILYA, 20);
    assert_equal(seen_until(SOLOVEY, ILYA, "truce_until"), BG_NEVER);
}

TEST(the_dead_count_towards_a_truce_unless_the_town_won) {
    command(ILYA, "dev_set_resources", "{'wood':0,'food':100,'stone':0,'metal':0,'gold':0}");
    enlist(ILYA, "infantry", 300);
    raid(SOLOVEY, ILYA, 250);
    assert_that(city_number(ILYA, "army.infantry.wounded") > 12 && !json_at("truce_until"));
    assert_equal(raid(SOLOVEY, ILYA, 2000), 0);
    assert_that(seen_until(SOLOVEY, ILYA, "truce_until") != BG_NEVER);
}

static bool gives_truce(BgPlayerId friend) {
    disband(ILYA);
    fill_stores(ILYA);
    raid(friend, ILYA, 50);
    return seen_until(friend, ILYA, "truce_until") != BG_NEVER;
}

TEST(one_attacker_gives_a_person_one_truce_a_week_however_many_towns_they_scout) {
    game.balance.constants.rivals_kept = 2;
    BgPlayerId others[] = {game_found("Tugarin"), game_found("Idolishche")};
    assert_true(gives_truce(SOLOVEY));
    BgTime again_at = NOW - WARNING + 7 * BG_DAY;
    game_advance(2 * BG_DAY);
    for (int i = 0; i < BG_COUNT_OF(others); i++) {
        enlist(ILYA, "infantry", 5);
        send_army(ILYA, "scout", others[i], 5);
        game_advance(WARNING);
    }
    assert_false(gives_truce(SOLOVEY));
    advance_to(again_at - 2 * BG_DAY);
    assert_true(gives_truce(others[0]));
    advance_to(again_at - WARNING);
    assert_true(gives_truce(SOLOVEY));
}

TEST(a_throwaway_account_gives_no_truce) {
    game.balance.constants.protection_hours = 72;
    game_advance(72 * BG_HOUR);
    assert_false(gives_truce(game_found("Throwaway")));
    assert_true(gives_truce(SOLOVEY));
}

TEST(an_answer_ends_the_answerers_own_truce) {
    assert_true(gives_truce(SOLOVEY));
    strike(ILYA, SOLOVEY, 1);
    assert_equal(seen_until(SOLOVEY, ILYA, "truce_until"), BG_NEVER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOCIAL_TEST(the_attacked_and_their_mates_may_answer_through_a_truce_and_nobody_else),
        SOCIAL_TEST(they_may_answer_across_the_gap_for_a_day_to_the_second),
        SOCIAL_TEST(a_recalled_attack_can_be_answered_too),
        SOCIAL_TEST(an_answer_gives_no_right_in_return),
        SOCIAL_TEST(a_giant_who_joins_after_the_attack_gets_no_right_and_neither_does_one_who_left),
        SOCIAL_TEST(an_attacker_only_applies_to_the_open_circle_for_a_day),
        SOCIAL_TEST(an_elder_may_admit_the_attacker_at_once),
        SOCIAL_TEST(an_answer_across_the_gap_takes_back_what_was_taken_once_and_no_more),
        SOCIAL_TEST(an_old_theft_is_not_added_to_a_new_one),
        SOCIAL_TEST(a_truce_takes_a_loss_worth_two_hours_of_output),
        SOCIAL_TEST(emptying_the_workplaces_does_not_cheapen_a_truce),
        SOCIAL_TEST(the_dead_count_towards_a_truce_unless_the_town_won),
        SOCIAL_TEST(one_attacker_gives_a_person_one_truce_a_week_however_many_towns_they_scout),
        SOCIAL_TEST(a_throwaway_account_gives_no_truce),
        SOCIAL_TEST(an_answer_ends_the_answerers_own_truce),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
