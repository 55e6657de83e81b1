// Vacations, and those who are gone.
#include "contracts/attendance.h"
#include "contracts/circle.h"
#include "contracts/facts.h"
#include "contracts/season.h"
#include "contracts/world.h"
#include "game/social/raids.h"

#define NOW bg_now(game.realm)
#define NOTICE (12 * BG_HOUR)

// Returns when it begins.
static BgTime give_notice(BgPlayerId player, int days) {
    command(player, "vacation_start", "{'days':%d}", days);
    return number_at("from");
}

static void leave(BgPlayerId player, int days) {
    advance_to(give_notice(player, days));
    assert_true(bg_is_on_vacation(game.realm, player));
}

static int64_t days_left(BgPlayerId player) {
    view(player, "vacation", "{}");
    return number_at("days_left");
}

TEST(it_lasts_2_to_14_real_days_and_begins_12_real_hours_later) {
    BgSettings settings = quiet_settings();
    settings.speed = 12;
    game_open(settings, NULL);
    game_found("Ilya");
    command_refused(BG_OUT_OF_RANGE, ILYA, "vacation_start", "{'days':1}");
    command_refused(BG_OUT_OF_RANGE, ILYA, "vacation_start", "{'days':15}");
    command_refused(BG_NO_VACATION, ILYA, "vacation_end", "{}");
    assert_equal(give_notice(ILYA, 2), 12 * NOTICE);
    command_refused(BG_VACATION_PLANNED, ILYA, "vacation_start", "{'days':3}");
    advance_to(12 * NOTICE - 1);
    command(ILYA, "fill_jobs", "{}");
    game_advance(1);
    game_reload();
    command_refused(BG_ON_VACATION, ILYA, "fill_jobs", "{}");
    assert_equal(refused_until(), 12 * (NOTICE + 2 * BG_DAY));
    advance_to(refused_until());
    command(ILYA, "fill_jobs", "{}");
    assert_that(city_number(ILYA, "now") > 0 && !json_at("vacation"));
}

TEST(it_begins_no_sooner_than_a_day_after_an_attack_on_a_town) {
    raid(SOLOVEY, ILYA, 5);
    view(SOLOVEY, "vacation", "{}");
    assert_equal(number_at("would_begin_at"), WARNING + BG_DAY);
    assert_equal(give_notice(SOLOVEY, 2), WARNING + BG_DAY);
}

TEST(it_is_refused_with_a_march_a_guest_or_an_offer) {
    int march = send_army(ALYOSHA, "reinforce", ILYA, 5);
    game_advance(WARNING);
    command_refused(BG_MARCHES_OUT, ALYOSHA, "vacation_start", "{'days':2}");
    command_refused(BG_HAS_GUESTS, ILYA, "vacation_start", "{'days':2}");
    // A mate who never comes back to recall them cannot keep the host from leaving.
    command_refused(BG_UNKNOWN_MARCH, DOBRYNYA, "recall", "{'march':%d}", march);
    command(ILYA, "recall", "{'march':%d}", march);
    give_notice(ILYA, 2);
    grant(SOLOVEY, BG_MARKET_HALL, 1);
    command(SOLOVEY, "offer", "{'give':{'wood':10},'get':{'stone':10}}");
    assert_int_equal(bg_code_status(try_command(SOLOVEY, "vacation_start", "{'days':2}")), 409);
}

TEST(a_march_or_an_offer_cancels_the_notice_at_no_cost_and_a_forecast_does_not) {
    give_notice(ILYA, 5);
    assert_equal(would_meet(ILYA, "scout", SOLOVEY), BG_OK);
    assert_equal(days_left(ILYA), 23);
    send_army(ILYA, "scout", SOLOVEY, 1);
    assert_equal(days_left(ILYA), 28);
    grant(SOLOVEY, BG_MARKET_HALL, 1);
    give_notice(SOLOVEY, 2);
    command(SOLOVEY, "offer", "{'give':{'wood':10},'get':{'stone':10}}");
    game_advance(NOTICE);
    assert_false(bg_is_on_vacation(game.realm, ILYA) || bg_is_on_vacation(game.realm, SOLOVEY));
}

TEST(an_attack_on_the_road_still_lands_but_no_new_army_sets_out) {
    advance_to(give_notice(ILYA, 2) - 1);
    assert_that(strike(SOLOVEY, ILYA, 100) > 0);
    assert_equal(would_meet(SOLOVEY, "attack", ILYA), BG_ON_VACATION);
    assert_equal(refused_until(), NOTICE + 2 * BG_DAY);
    assert_equal(would_meet(SOLOVEY, "scout", ILYA), BG_ON_VACATION);
    assert_equal(would_meet(ALYOSHA, "reinforce", ILYA), BG_ON_VACATION);
    assert_equal(seen_until(SOLOVEY, ILYA, "vacation_until"), NOTICE + 2 * BG_DAY);
    assert_false(bg_attendance(game.realm)->is_awake(game.realm, ILYA));
}

TEST(goods_turn_back_and_no_mate_can_hide_an_army_there) {
    BgTime from = give_notice(ILYA, 2);
    send_army(DOBRYNYA, "reinforce", ILYA, 30);
    advance_to(from - 1);
    send_army(ALYOSHA, "transport", ILYA, 10);
    game_advance(WARNING);
    assert_string_equal(last_report(ALYOSHA, "reason"), "host_on_vacation");
    assert_equal(number_at("reports.0.cargo.wood"), 100);
    assert_equal(city_number(DOBRYNYA, "army.infantry.free"), 30);
}

TEST(the_town_sleeps_and_earns_no_back_pay) {
    command(ILYA, "dev_set_resources", "{'wood':0}");
    leave(ILYA, 3);
    int64_t wood = city_number(ILYA, "resources.wood.amount");
    int64_t food = number_at("resources.food.amount");
    int64_t people = number_at("population.total");
    assert_that(wood < 1000 && people < number_at("population.housing_cap"));
    assert_equal(fixed_at("resources.wood.per_hour"), 0);
    game_advance(BG_DAY);
    game_reload_rows();
    command(ILYA, "chat_send", "{'channel':'world','text':'Back soon'}");
    command(ILYA, "circle_set_open", "{'open':false}");
    command_refused(BG_ON_VACATION, ILYA, "restart", "{}");
    game_advance(2 * BG_DAY);
    assert_equal(city_number(ILYA, "resources.wood.amount"), wood);
    assert_equal(number_at("resources.food.amount"), food);
    assert_equal(number_at("population.total"), people);
    game_advance(BG_HOUR);
    assert_equal(city_number(ILYA, "resources.wood.amount"), wood + 40);
}

TEST(coming_back_early_uses_the_days_begun_and_at_least_two) {
    leave(ILYA, 14);
    command(ILYA, "vacation_end", "{}");
    assert_equal(days_left(ILYA), 26);
    leave(ILYA, 14);
    game_advance(3 * BG_DAY + 1);
    command(ILYA, "vacation_end", "{}");
    assert_equal(days_left(ILYA), 22);
}

static void use_up_the_days(void) {
    for (int i = 0; i < 2; i++) {
        leave(ILYA, 14);
        game_advance(14 * BG_DAY);
    }
    command(ILYA, "restart", "{}");
    command_refused(BG_NO_VACATION_DAYS, ILYA, "vacation_start", "{'days':2}");
    assert_equal(bg_facts_of(bg_refusal(game.realm)).limit, 0);
}

TEST(a_year_has_28_days_which_starting_over_does_not_renew) {
    use_up_the_days();
    assert_equal(refused_until(), 365 * BG_DAY);
    advance_to(365 * BG_DAY);
    assert_equal(days_left(ILYA), 28);
}

static bool start_season(BgRealm *realm, void *context) {
    (void)context;
    return bg_season(realm)->start(realm, 42);
}

TEST(so_has_a_season) {
    use_up_the_days();
    game_transact(start_season, NULL);
    BgTime ends_at = NOW + 42 * BG_DAY;
    use_up_the_days();
    assert_equal(refused_until(), ends_at);
}

static bool is_gone(BgPlayerId player) {
    return bg_attendance(game.realm)->is_gone(game.realm, player);
}

// Everyone but Ilya looks in daily.
static void pass_days(int days) {
    for (int day = 0; day < days; day++) {
        game_advance(BG_DAY);
        for (BgPlayerId player = DOBRYNYA; player.n <= SOLOVEY.n; player.n++) {
            view(player, "city", "{}");
        }
    }
}

static int64_t leader(void) {
    view(SOLOVEY, "circle", "{'circle':1}");
    return number_at("leader");
}

static int64_t ranked(void) {
    view(SOLOVEY, "rankings", "{}");
    return number_at("total");
}

TEST(after_14_days_away_a_player_leads_nothing_and_is_not_ranked_until_back) {
    command(ILYA, "circle_set_role", "{'player':3,'role':'elder'}");
    command(ILYA, "circle_set_open", "{'open':false}");
    pass_days(13);
    game_advance(BG_DAY - 1);
    assert_that(leader() == ILYA.n && ranked() == 4);
    game_advance(1);
    game_reload();
    assert_that(leader() == ALYOSHA.n && flag_at("members.0.gone") && ranked() == 3);
    command_refused(BG_GONE, ALYOSHA, "circle_set_role", "{'player':1,'role':'leader'}");
    command(SOLOVEY, "circle_join", "{'circle':1}");
    command(ALYOSHA, "circle_admit", "{'player':4}");
    game_advance(90 * BG_DAY);
    assert_equal(city_number(ILYA, "town_hall_level"), 3);
    // The others are gone by now.
    view(ILYA, "rankings", "{}");
    assert_that(number_at("total") == 1 && number_at("mine.rank") == 1);
    view(ILYA, "circle", "{}");
    assert_equal(number_at("leader"), ILYA.n);
}

static bool set_ban(BgRealm *realm, void *banned) {
    bg_attendance(realm)->set_banned(realm, ILYA, *(bool *)banned);
    return true;
}

TEST(a_banned_player_is_gone_at_once_whatever_they_do) {
    game_transact(set_ban, &(bool){true});
    game_advance(BG_HOUR);
    view(ILYA, "city", "{}");
    assert_that(leader() == DOBRYNYA.n && ranked() == 3);
    game_transact(set_ban, &(bool){false});
    assert_that(leader() == DOBRYNYA.n && ranked() == 4);
}

TEST(the_days_of_a_vacation_do_not_count_towards_being_gone) {
    leave(ILYA, 10);
    pass_days(23);
    game_advance(NOTICE - 1);
    assert_false(is_gone(ILYA));
    game_advance(1);
    assert_true(is_gone(ILYA));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOCIAL_TEST(it_lasts_2_to_14_real_days_and_begins_12_real_hours_later),
        SOCIAL_TEST(it_begins_no_sooner_than_a_day_after_an_attack_on_a_town),
        SOCIAL_TEST(it_is_refused_with_a_march_a_guest_or_an_offer),
        SOCIAL_TEST(a_march_or_an_offer_cancels_the_notice_at_no_cost_and_a_forecast_does_not),
        SOCIAL_TEST(an_attack_on_the_road_still_lands_but_no_new_army_sets_out),
        SOCIAL_TEST(goods_turn_back_and_no_mate_can_hide_an_army_there),
        SOCIAL_TEST(the_town_sleeps_and_earns_no_back_pay),
        SOCIAL_TEST(coming_back_early_uses_the_days_begun_and_at_least_two),
        SOCIAL_TEST(a_year_has_28_days_which_starting_over_does_not_renew),
        SOCIAL_TEST(so_has_a_season),
        SOCIAL_TEST(after_14_days_away_a_player_leads_nothing_and_is_not_ranked_until_back),
        SOCIAL_TEST(a_banned_player_is_gone_at_once_whatever_they_do),
        SOCIAL_TEST(the_days_of_a_vacation_do_not_count_towards_being_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
