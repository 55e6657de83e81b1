// Mail and the reports of marches, fed with events.
#include "contracts/mail.h"
#include "modules/mail/module.h"
#include "modules/march_reports/module.h"
#include "modules/march_reports/rows.h"
#include "support/bench.h"

#define MAIL(member, ...) bg_mail(bench.realm)->member(bench.realm, __VA_ARGS__)
#define ILYA PLAYER(1)
#define OTHER PLAYER(2)

static int set_up(void **state) {
    (void)state;
    bench_open(&bg_mail_module);
    bench_install(&bg_march_reports_module);
    bench_city(BG_WITH_KIT);
    bench_city(BG_WITH_KIT);
    return 0;
}

#define MAIL_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, bench_tear_down)

static const BgTarget camp = {BG_CAMP, 2, BG_NONE};

static void fought(BgPlayerId player, int64_t march) {
    BgFightNews news = {{march}, {march + 2},   {4, 5},    camp,
                        ILYA,    {.luck = 700}, GOODS(60), .wounded = TROOPS(2)};
    TRANSACT(bg_publish(bench.realm, &(BgEvent){BG_BATTLE_FOUGHT, 50, player, .details = &news}));
}

static void turned(int64_t march, BgMission mission, BgTurnReason reason, BgGoods cargo) {
    BgMarchNews news = {{march}, mission, {4, 5}, camp, TROOPS(8), reason, cargo};
    TRANSACT(bg_publish(bench.realm, &(BgEvent){BG_MARCH_TURNED, 60, ILYA, .details = &news}));
}

static void returned(int64_t march, BgGoods lost) {
    BgMarchNews news = {{march}, .troops = TROOPS(8), .cargo = GOODS(45), .lost = lost};
    TRANSACT(bg_publish(bench.realm, &(BgEvent){BG_MARCH_RETURNED, 100, ILYA, .details = &news}));
}

static int32_t count_of(BgPlayerId player) {
    int32_t count = 0;
    TRANSACT(count = MAIL(reports, player, BG_MAX_ID, 1000).count);
    return count;
}

typedef struct {
    int64_t id;
    const char *kind;
    BgAnyMarchReport is;
} Report;

static Report report_before(int64_t before) {
    bg_begin(bench.realm);
    BgList list = MAIL(reports, ILYA, before, 1);
    assert_equal(list.count, 1);
    const BgFiledReport *filed = list.items;
    Report report = {filed->id, filed->kind->name};
    memcpy(&report.is, filed->report, filed->kind->table->shape->size);
    bg_end(bench.realm, false);
    return report;
}

static Report newest(void) {
    return report_before(BG_MAX_ID);
}

TEST(a_battle_is_reported_and_completed_on_homecoming) {
    fought(ILYA, 7);
    turned(7, BG_ATTACK, BG_FOUGHT, GOODS(60));
    assert_string_equal(newest().kind, "battle");
    BgBattleReport report = newest().is.battle;
    assert_that(report.about.head.at == 50 && report.about.march.n == 7);
    assert_that(report.about.tile.x == 4 && report.about.target.level == 2);
    assert_that(report.fight.battle_id.n == 9 && report.fight.battle.luck == 700);
    assert_goods(report.fight.loot, GOODS(60));
    assert_troops(report.fight.wounded, TROOPS(2));
    assert_equal(report.about.home.at, 0);
    assert_equal(last_event(BG_REPORT_FILED)->player.n, ILYA.n);
    fought(ILYA, 8);
    returned(7, GOODS(15));
    BgHomecoming home = report_before(2).is.about.home;
    assert_equal(home.at, 100);
    assert_troops(home.troops, TROOPS(8));
    assert_goods(home.stored, GOODS(45));
    assert_goods(home.lost, GOODS(15));
    assert_equal(BG_NEWS(BgFiledNews, last_event(BG_REPORT_FILED))->report, 1);
    assert_equal(newest().is.about.home.at, 0);
    assert_equal(count_of(ILYA), 2);
}

static void assert_turned(const char *kind, BgTurnReason reason) {
    assert_string_equal(newest().kind, kind);
    assert_equal(newest().is.turn.reason, reason);
}

TEST(gathering_and_turning_back_are_reported_with_the_reason) {
    turned(1, BG_GATHER, BG_RECALLED, GOODS(15));
    assert_turned("gathered", BG_RECALLED);
    assert_goods(newest().is.turn.cargo, GOODS(15));
    turned(2, BG_GATHER, BG_NODE_TAKEN, GOODS(0));
    assert_turned("turned_back", BG_NODE_TAKEN);
    turned(3, BG_ATTACK, BG_CAMP_EMPTY, GOODS(0));
    assert_turned("turned_back", BG_CAMP_EMPTY);
}

TEST(visits_are_reported_to_each_player_apart) {
    BgVisitNews news = {{7},      {4, 5},  {BG_CITY, 0, BG_NONE, ILYA}, OTHER, {5, TROOPS(30)},
                        GOODS(9), GOODS(1)};
    TRANSACT(bg_publish(bench.realm, &(BgEvent){BG_CITY_SCOUTED, 5, ILYA, &news}));
    assert_string_equal(newest().kind, "scout");
    assert_troops(newest().is.scout.intel.troops, TROOPS(30));
    TRANSACT(bg_publish(bench.realm, &(BgEvent){BG_CARGO_DELIVERED, 6, ILYA, &news}));
    assert_string_equal(newest().kind, "transport");
    assert_equal(newest().is.transport.sender.n, OTHER.n);
    assert_goods(newest().is.transport.stored, GOODS(9));
    assert_goods(newest().is.transport.lost, GOODS(1));
    assert_refused(BG_UNKNOWN_REPORT, MAIL(report, OTHER, 1) != NULL);
}

TEST(a_second_report_of_one_march_is_kept_and_gets_the_homecoming) {
    fought(ILYA, 1);
    turned(1, BG_REINFORCE, BG_NO_LONGER_MATES, GOODS(0));
    returned(1, GOODS(0));
    assert_equal(count_of(ILYA), 2);
    assert_that(newest().is.about.home.at == 100 && report_before(2).is.about.home.at == 0);
}

TEST(a_battles_companies_go_with_their_report) {
    bench.balance.constants.reports_kept = 1;
    const BgCompanyOutcome companies[3] = {{BG_ATTACKER}, {BG_DEFENDER}, {BG_DEFENDER}};
    BgFightNews news = {{1}, {1}, {4, 5}, camp, ILYA, .companies = {companies, 3}};
    TRANSACT(bg_publish(bench.realm, &(BgEvent){BG_BATTLE_FOUGHT, 50, ILYA, &news}));
    assert_equal(bg_count_all(bench.realm, &bg_reported_companies_table), 3);
    assert_done(bench_check());
    fought(ILYA, 2);
    assert_equal(bg_count_all(bench.realm, &bg_reported_companies_table), 0);
}

TEST(a_recall_with_nothing_to_show_is_not_reported) {
    turned(1, BG_ATTACK, BG_RECALLED, GOODS(0));
    returned(1, GOODS(0));
    assert_equal(count_of(ILYA), 0);
    assert_equal(count_events(BG_REPORT_FILED), 0);
}

TEST(a_report_takes_the_place_of_one_of_its_kind_and_cause) {
    for (int round = 1; round <= 2; round++) {
        fought(ILYA, 1);
        fought(OTHER, 1);
        turned(2, BG_GATHER, BG_TIME_UP, GOODS(round));
    }
    assert_that(count_of(ILYA) == 2 && count_of(OTHER) == 1 && newest().id == 3);
    assert_goods(newest().is.turn.cargo, GOODS(2));
}

TEST(a_player_keeps_the_last_two_hundred) {
    fought(OTHER, 1);
    for (int64_t march = 1; march <= 205; march++) {
        fought(ILYA, march);
    }
    assert_equal(count_of(ILYA), 200);
    assert_equal(count_of(OTHER), 1);
    assert_equal(newest().is.about.march.n, 205);
    assert_equal(report_before(8).is.about.march.n, 6);
    bench.balance.constants.reports_kept = 3;
    fought(ILYA, 206);
    assert_equal(count_of(ILYA), 3);
}

TEST(reports_are_read_one_by_one_or_all_at_once) {
    for (int64_t march = 1; march <= 3; march++) {
        fought(ILYA, march);
    }
    fought(OTHER, 3);
    assert_refused(BG_UNKNOWN_REPORT, MAIL(mark_read, ILYA, 4));
    assert_done(MAIL(mark_read, ILYA, 2));
    assert_that(report_before(3).is.about.head.read && MAIL(unread, ILYA) == 2);
    assert_done(MAIL(mark_read, ILYA, 0));
    assert_that(MAIL(unread, ILYA) == 0 && MAIL(unread, OTHER) == 1);
}

TEST(only_a_loss_at_the_caps_makes_a_report_unread_again) {
    fought(ILYA, 1);
    fought(ILYA, 2);
    assert_done(MAIL(mark_read, ILYA, 0));
    returned(1, GOODS(0));
    assert_equal(MAIL(unread, ILYA), 0);
    returned(2, GOODS(1));
    assert_equal(MAIL(unread, ILYA), 1);
}

TEST(a_realm_keeps_its_latest_reports_and_no_more_than_its_cap) {
    bench.balance.constants.realm_reports_kept = 20;
    for (int more = 0; more < 9; more++) {
        bench_city(BG_WITH_KIT);
    }
    // All eleven fight, and then only ILYA does: the silent ones' reports must go too.
    for (int march = 1; march <= 70; march++) {
        fought(march <= 44 ? PLAYER(1 + march * 7 % 11) : ILYA, march);
        int32_t kept = 0;
        for (int player = 1; player <= 11; player++) {
            kept += count_of(PLAYER(player));
        }
        assert_that(kept <= 20 && kept >= bg_min(march, 16));
    }
    assert_equal(count_of(OTHER), 0);
    assert_equal(report_before(70 - 14).id, 70 - 15);
}

TEST(the_cap_holds_while_players_keep_coming) {
    bench.balance.constants.realm_reports_kept = 20;
    for (int march = 1; march <= 100; march++) {
        fought(bench_city(BG_WITH_KIT), march);
        assert_in_range(bg_count_all(bench.realm, &bg_battle_reports_table), bg_min(march, 16), 20);
    }
}

TEST(a_quiet_players_reports_stay_while_the_realm_has_room) {
    bench.balance.constants.realm_reports_kept = 20;
    bench.balance.constants.reports_kept = 3;
    for (int march = 1; march <= 50; march++) {
        fought(march == 1 ? OTHER : ILYA, march);
    }
    assert_equal(count_of(OTHER), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MAIL_TEST(a_battle_is_reported_and_completed_on_homecoming),
        MAIL_TEST(gathering_and_turning_back_are_reported_with_the_reason),
        MAIL_TEST(a_recall_with_nothing_to_show_is_not_reported),
        MAIL_TEST(visits_are_reported_to_each_player_apart),
        MAIL_TEST(a_second_report_of_one_march_is_kept_and_gets_the_homecoming),
        MAIL_TEST(a_battles_companies_go_with_their_report),
        MAIL_TEST(a_report_takes_the_place_of_one_of_its_kind_and_cause),
        MAIL_TEST(a_player_keeps_the_last_two_hundred),
        MAIL_TEST(reports_are_read_one_by_one_or_all_at_once),
        MAIL_TEST(only_a_loss_at_the_caps_makes_a_report_unread_again),
        MAIL_TEST(a_realm_keeps_its_latest_reports_and_no_more_than_its_cap),
        MAIL_TEST(the_cap_holds_while_players_keep_coming),
        MAIL_TEST(a_quiet_players_reports_stay_while_the_realm_has_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
