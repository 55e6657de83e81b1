// Circle alone, beside a fake World.
#include "contracts/facts.h"
#include "modules/circle/module.h"
#include "support/bench.h"

#define CIRCLE(member, ...) bg_circle(bench.realm)->member(bench.realm, __VA_ARGS__)
#define FIRST ((BgCircleId){1})
#define LEADER PLAYER(1)

static BgCircleId found(int player, const char *name, bool open) {
    BgCircleId circle = {0};
    assert_done(CIRCLE(found, PLAYER(player), name, open, &circle));
    return circle;
}

// Player 1 leads FIRST, which 2, 3 and 4 have joined in turn; 5 to 8 are in no Circle.
static int set_up(void **state) {
    (void)state;
    bench_open(&bg_circle_module);
    for (int i = 0; i < 8; i++) {
        bench_city(BG_WITH_KIT);
    }
    found(1, "Дружина", true);
    for (int player = 2; player <= 4; player++) {
        bench_advance(10);
        assert_done(CIRCLE(join, PLAYER(player), FIRST));
    }
    forget_events();
    return 0;
}

static void record_seats(BgList seats) {
    for (int32_t i = 0; i < seats.count; i++) {
        const BgSeat *seat = (const BgSeat *)seats.items + i;
        record_call("%d%c ", seat->player.n, bg_roles.names[seat->role][0]);
    }
}

// As in "1l 2e 3m | 5m ": members with their roles, then applicants.
static const char *roll(void) {
    assert_done(bench_check());
    forget_calls();
    TRANSACT(record_seats(CIRCLE(members, FIRST)));
    record_call("| ");
    TRANSACT(record_seats(CIRCLE(applicants, FIRST)));
    return recorded_calls();
}

// The players told of that kind since the last forget_events, as digits.
static int64_t told(BgEventKind kind) {
    int64_t players = 0;
    for (int i = 0; i < watch.event_count; i++) {
        if (watch.events[i].kind == kind) {
            assert_equal(BG_NEWS(BgCircleNews, &watch.events[i])->circle.n, FIRST.n);
            assert_equal(watch.events[i].at, bg_now(bench.realm));
            players = players * 10 + watch.events[i].player.n;
        }
    }
    return players;
}

static void promote(int player) {
    assert_done(CIRCLE(set_role, LEADER, PLAYER(player), BG_ELDER));
}

static void close_and_apply(int player) {
    assert_done(CIRCLE(set_open, LEADER, false));
    assert_done(CIRCLE(join, PLAYER(player), FIRST));
}

TEST(anyone_lists_circles_oldest_first_by_pages) {
    found(5, "Watch", false);
    found(6, "Zastava", true);
    assert_equal(bg_circle(bench.realm)->count(bench.realm), 3);
    bg_begin(bench.realm);
    const BgCircleCard *cards = CIRCLE(list, BG_REALM, 0, 2).items;
    assert_string_equal(cards[0].name, "Дружина");
    assert_that(cards[0].open && cards[0].members == 4 && cards[0].leader.n == 1);
    assert_that(!cards[1].open && cards[1].members == 1 && cards[1].leader.n == 5);
    assert_equal(CIRCLE(list, BG_REALM, 0, 2).count, 2);
    assert_equal(CIRCLE(list, BG_REALM, 2, 9).count, 1);
    assert_equal(((const BgCircleCard *)CIRCLE(list, BG_REALM, 2, 9).items)->id.n, 3);
    assert_equal(CIRCLE(list, BG_REALM, INT32_MAX, 9).count, 0);
    assert_equal(((const BgSeat *)CIRCLE(members, FIRST).items)[2].since, 20);
    bg_end(bench.realm, false);
    assert_refused(BG_UNKNOWN_CIRCLE, CIRCLE(card, BG_REALM, (BgCircleId){4}, &(BgCircleCard){0}));
}

TEST(a_name_is_fit_and_unique) {
    assert_refused(BG_NAME_TAKEN, CIRCLE(found, PLAYER(5), "Дружина", true, &(BgCircleId){0}));
    assert_refused(BG_NAME_TAKEN, CIRCLE(found, PLAYER(5), "дРУЖИНА", true, &(BgCircleId){0}));
    assert_refused(BG_BAD_NAME, CIRCLE(found, PLAYER(5), "", true, &(BgCircleId){0}));
    assert_equal(found(5, "Дружина 2", true).n, 2);
}

TEST(a_player_is_in_one_circle_at_most) {
    BgCircleId second = found(5, "Watch", true);
    assert_refused(BG_IN_CIRCLE, CIRCLE(join, PLAYER(2), second));
    assert_refused(BG_IN_CIRCLE, CIRCLE(join, PLAYER(2), FIRST));
    assert_refused(BG_IN_CIRCLE, CIRCLE(found, PLAYER(2), "Third", true, &(BgCircleId){0}));
    assert_refused(BG_UNKNOWN_CIRCLE, CIRCLE(join, PLAYER(6), (BgCircleId){9}));
    assert_that(CIRCLE(circle_of, PLAYER(5)).n == 2 && CIRCLE(circle_of, PLAYER(6)).n == 0);
    assert_true(CIRCLE(are_mates, PLAYER(2), PLAYER(4)));
    assert_false(CIRCLE(are_mates, PLAYER(2), PLAYER(5)));
    assert_false(CIRCLE(are_mates, PLAYER(6), PLAYER(7)));
}

TEST(joining_and_leaving_are_told_to_the_player_and_the_members) {
    assert_done(CIRCLE(join, PLAYER(5), FIRST));
    assert_that(told(BG_CIRCLE_JOINED) == 5 && told(BG_CIRCLE_CHANGED) == 1234);
    forget_events();
    assert_done(CIRCLE(leave, PLAYER(3)));
    assert_that(told(BG_CIRCLE_LEFT) == 3 && told(BG_CIRCLE_CHANGED) == 1245);
    assert_called("ties_broken(3)");
    assert_refused(BG_NOT_IN_CIRCLE, CIRCLE(leave, PLAYER(3)));
    assert_string_equal(roll(), "1l 2m 4m 5m | ");
}

static bool at_peace(BgRealm *realm, BgPlayerId a, BgPlayerId b) {
    (void)realm;
    return a.n == b.n;
}

TEST(a_circle_holds_twenty) {
    fakes.world.attack_between = at_peace;
    for (int player = 5; player <= 20; player++) {
        bench_city(BG_WITH_KIT);
        assert_done(CIRCLE(join, PLAYER(player), FIRST));
        BgCircleCard card = {0};
        assert_done(CIRCLE(card, LEADER, FIRST, &card));
        assert_equal(card.full, player == 20);
    }
    assert_refused(BG_CIRCLE_FULL, CIRCLE(join, PLAYER(21), FIRST));
    assert_equal(bg_facts(bg_refusal(bench.realm))->limit, 20);
    assert_done(CIRCLE(leave, PLAYER(2)));
    close_and_apply(21);
    assert_done(CIRCLE(join, PLAYER(22), FIRST));
    assert_done(CIRCLE(admit, LEADER, PLAYER(21)));
    assert_refused(BG_CIRCLE_FULL, CIRCLE(admit, LEADER, PLAYER(22)));
}

TEST(a_closed_circle_admits_by_approval_of_the_leader_or_an_elder) {
    promote(2);
    close_and_apply(5);
    forget_events();
    assert_done(CIRCLE(join, PLAYER(6), FIRST));
    assert_that(told(BG_CIRCLE_JOINED) == 0 && told(BG_CIRCLE_CHANGED) == 61234);
    assert_done(CIRCLE(join, PLAYER(7), FIRST));
    assert_done(CIRCLE(join, PLAYER(5), FIRST));
    assert_string_equal(roll(), "1l 2e 3m 4m | 5m 6m 7m ");
    assert_false(CIRCLE(are_mates, LEADER, PLAYER(5)));
    assert_refused(BG_NOT_ALLOWED, CIRCLE(admit, PLAYER(3), PLAYER(5)));
    assert_refused(BG_NOT_ALLOWED, CIRCLE(decline, PLAYER(3), PLAYER(5)));
    assert_refused(BG_NOT_IN_CIRCLE, CIRCLE(admit, PLAYER(5), PLAYER(5)));
    assert_refused(BG_UNKNOWN_MEMBER, CIRCLE(admit, LEADER, PLAYER(8)));
    assert_done(CIRCLE(admit, PLAYER(2), PLAYER(6)));
    assert_done(CIRCLE(admit, LEADER, PLAYER(5)));
    assert_done(CIRCLE(decline, PLAYER(2), PLAYER(7)));
    assert_string_equal(roll(), "1l 2e 3m 4m 6m 5m | ");
}

TEST(a_player_has_one_application_and_can_withdraw_it) {
    bench.balance.constants.circle_applicants = 1;
    BgCircleId second = found(8, "Watch", false);
    close_and_apply(5);
    assert_refused(BG_CIRCLE_FULL, CIRCLE(join, PLAYER(6), FIRST));
    assert_done(CIRCLE(join, PLAYER(5), second));
    assert_equal(CIRCLE(applied_to, PLAYER(5)).n, second.n);
    assert_refused(BG_UNKNOWN_MEMBER, CIRCLE(admit, LEADER, PLAYER(5)));
    assert_done(CIRCLE(leave, PLAYER(5)));
    assert_equal(CIRCLE(applied_to, PLAYER(5)).n, 0);
    assert_done(CIRCLE(join, PLAYER(6), FIRST));
    found(6, "Zastava", true);
    assert_string_equal(roll(), "1l 2m 3m 4m | ");
}

TEST(a_declined_player_can_learn_it_until_they_ask_again) {
    close_and_apply(5);
    assert_done(CIRCLE(decline, LEADER, PLAYER(5)));
    assert_equal(CIRCLE(declined_by, PLAYER(5)).n, FIRST.n);
    assert_done(CIRCLE(join, PLAYER(5), FIRST));
    assert_equal(CIRCLE(declined_by, PLAYER(5)).n, 0);
    assert_done(CIRCLE(leave, PLAYER(5)));
    assert_equal(CIRCLE(declined_by, PLAYER(5)).n, 0);
    assert_done(CIRCLE(join, PLAYER(5), FIRST));
    assert_done(CIRCLE(decline, LEADER, PLAYER(5)));
    assert_done(CIRCLE(dissolve, FIRST));
    assert_equal(CIRCLE(declined_by, PLAYER(5)).n, 0);
}

TEST(nobody_joins_while_an_attack_is_on_the_road_between_them_and_a_member) {
    fake_city(PLAYER(5))->attacks = PLAYER(4);
    fake_city(PLAYER(3))->attacks = PLAYER(6);
    assert_refused(BG_AT_WAR, CIRCLE(join, PLAYER(5), FIRST));
    assert_refused(BG_AT_WAR, CIRCLE(join, PLAYER(6), FIRST));
    close_and_apply(7);
    fake_city(PLAYER(7))->attacks = PLAYER(2);
    assert_refused(BG_AT_WAR, CIRCLE(admit, LEADER, PLAYER(7)));
    fake_city(PLAYER(7))->attacks = PLAYER(8);
    assert_done(CIRCLE(admit, LEADER, PLAYER(7)));
}

TEST(only_the_leader_sets_roles_closes_the_circle_and_hands_over) {
    promote(2);
    assert_equal(told(BG_CIRCLE_CHANGED), 1234);
    found(5, "Watch", true);
    assert_refused(BG_NOT_ALLOWED, CIRCLE(set_role, PLAYER(2), PLAYER(3), BG_ELDER));
    assert_refused(BG_NOT_ALLOWED, CIRCLE(set_open, PLAYER(2), false));
    assert_refused(BG_NOT_ALLOWED, CIRCLE(set_role, LEADER, LEADER, BG_MEMBER));
    assert_refused(BG_UNKNOWN_MEMBER, CIRCLE(set_role, PLAYER(5), PLAYER(3), BG_ELDER));
    assert_done(CIRCLE(set_role, LEADER, PLAYER(2), BG_MEMBER));
    assert_done(CIRCLE(set_role, LEADER, PLAYER(4), BG_LEADER));
    assert_string_equal(roll(), "1e 2m 3m 4l | ");
}

TEST(leader_and_elders_expel_those_below_them) {
    promote(2);
    promote(3);
    found(5, "Watch", true);
    assert_refused(BG_NOT_ALLOWED, CIRCLE(expel, PLAYER(4), PLAYER(4)));
    assert_refused(BG_NOT_ALLOWED, CIRCLE(expel, PLAYER(2), PLAYER(3)));
    assert_refused(BG_NOT_ALLOWED, CIRCLE(expel, PLAYER(2), LEADER));
    assert_refused(BG_UNKNOWN_MEMBER, CIRCLE(expel, PLAYER(5), PLAYER(4)));
    assert_done(CIRCLE(expel, PLAYER(2), PLAYER(4)));
    assert_done(CIRCLE(expel, LEADER, PLAYER(3)));
    assert_equal(told(BG_CIRCLE_LEFT), 43);
    assert_called("ties_broken(4) ties_broken(3)");
    assert_string_equal(roll(), "1l 2e | ");
}

// Tries a power for real, and takes back what it did.
static bool works(BgPower power, BgPlayerId officer, BgPlayerId player) {
    bg_begin(bench.realm);
    bool done = power == BG_ADMIT      ? CIRCLE(admit, officer, player)
                : power == BG_SET_OPEN ? CIRCLE(set_open, officer, true)
                : power == BG_EXPEL    ? CIRCLE(expel, officer, player)
                                       : CIRCLE(set_role, officer, player, BG_ELDER);
    bg_end(bench.realm, false);
    return done;
}

TEST(the_powers_that_are_told_are_those_that_work) {
    promote(2);
    promote(3);
    close_and_apply(5);
    assert_done(CIRCLE(join, PLAYER(7), found(6, "Watch", true)));
    assert_equal(CIRCLE(powers_over, PLAYER(2), PLAYER(4)), 1 << BG_EXPEL);
    for (int officer = 1; officer <= 5; officer++) {
        assert_equal(CIRCLE(powers, PLAYER(officer)),
                     works(BG_ADMIT, PLAYER(officer), PLAYER(5)) << BG_ADMIT |
                         works(BG_SET_OPEN, PLAYER(officer), BG_REALM) << BG_SET_OPEN);
        for (int player = 1; player <= 8; player++) {
            assert_equal(CIRCLE(powers_over, PLAYER(officer), PLAYER(player)),
                         works(BG_EXPEL, PLAYER(officer), PLAYER(player)) << BG_EXPEL |
                             works(BG_SET_ROLE, PLAYER(officer), PLAYER(player)) << BG_SET_ROLE);
        }
    }
}

TEST(the_longest_serving_elder_else_member_leads_next) {
    assert_done(CIRCLE(join, PLAYER(5), FIRST));
    promote(4);
    promote(3);
    assert_done(CIRCLE(leave, LEADER));
    assert_string_equal(roll(), "2m 3l 4e 5m | ");
    assert_done(CIRCLE(leave, PLAYER(4)));
    assert_done(CIRCLE(join, LEADER, FIRST));
    assert_done(CIRCLE(leave, PLAYER(3)));
    assert_string_equal(roll(), "2l 5m 1m | ");
}

TEST(the_last_to_leave_dissolves_it_and_frees_its_name) {
    close_and_apply(5);
    for (int player = 1; player <= 4; player++) {
        assert_equal(told(BG_CIRCLE_DISSOLVED), 0);
        assert_done(CIRCLE(leave, PLAYER(player)));
    }
    assert_equal(told(BG_CIRCLE_DISSOLVED), 4);
    assert_string_equal(roll(), "| ");
    assert_refused(BG_UNKNOWN_CIRCLE, CIRCLE(join, PLAYER(5), FIRST));
    assert_equal(found(5, "Дружина", true).n, 2);
}

TEST(a_player_who_is_removed_gives_up_seat_and_application) {
    close_and_apply(5);
    assert_done(bg_circle_module.section->removing(bench.realm, PLAYER(5)));
    assert_done(bg_circle_module.section->removing(bench.realm, LEADER));
    assert_string_equal(roll(), "2l 3m 4m | ");
}

TEST(a_muted_player_may_join_a_circle_but_not_name_one) {
    fake_city(PLAYER(5))->muted = true;
    assert_refused(BG_MUTED, CIRCLE(found, PLAYER(5), "Ватага", true, &(BgCircleId){0}));
    assert_done(CIRCLE(join, PLAYER(5), FIRST));
}

TEST(for_three_days_the_expelled_return_to_an_open_circle_only_by_approval) {
    assert_done(CIRCLE(expel, LEADER, PLAYER(3)));
    assert_done(CIRCLE(expel, LEADER, PLAYER(4)));
    // Another Circle takes them in, and being expelled from it washes nothing away.
    assert_done(CIRCLE(join, PLAYER(3), found(5, "Ватага", true)));
    assert_done(CIRCLE(expel, PLAYER(5), PLAYER(3)));
    bench_advance(72 * BG_HOUR - 1);
    assert_done(CIRCLE(join, PLAYER(3), FIRST));
    assert_done(CIRCLE(join, PLAYER(4), FIRST));
    assert_string_equal(roll(), "1l 2m | 3m 4m ");
    assert_done(CIRCLE(admit, LEADER, PLAYER(4)));
    assert_done(CIRCLE(leave, PLAYER(4)));
    assert_done(CIRCLE(join, PLAYER(4), FIRST));
    assert_string_equal(roll(), "1l 2m 4m | 3m ");
    bench_advance(1);
    assert_done(CIRCLE(join, PLAYER(3), FIRST));
    assert_string_equal(roll(), "1l 2m 4m 3m | ");
}

TEST(a_circle_is_renamed_only_to_a_name_that_is_fit_and_free) {
    assert_done(CIRCLE(rename, FIRST, "Братство"));
    assert_equal(told(BG_CIRCLE_CHANGED), 1234);
    assert_string_equal(CIRCLE(name, FIRST), "Братство");
    assert_equal(found(5, "Дружина", true).n, 2);
    assert_refused(BG_NAME_TAKEN, CIRCLE(rename, FIRST, "Дружина"));
    assert_refused(BG_BAD_NAME, CIRCLE(rename, FIRST, ""));
    assert_refused(BG_UNKNOWN_CIRCLE, CIRCLE(rename, (BgCircleId){3}, "Ватага"));
    assert_refused(BG_NAME_TAKEN, CIRCLE(found, PLAYER(6), "Братство", true, &(BgCircleId){0}));
    assert_string_equal(roll(), "1l 2m 3m 4m | ");
}

TEST(dissolving_turns_out_members_and_applicants) {
    close_and_apply(5);
    assert_done(CIRCLE(dissolve, FIRST));
    assert_that(told(BG_CIRCLE_LEFT) == 2341 && told(BG_CIRCLE_DISSOLVED) == 1);
    assert_string_equal(roll(), "| ");
    assert_refused(BG_UNKNOWN_CIRCLE, CIRCLE(dissolve, FIRST));
    assert_equal(found(5, "Дружина", true).n, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(anyone_lists_circles_oldest_first_by_pages),
        ON_BENCH(a_name_is_fit_and_unique),
        ON_BENCH(a_player_is_in_one_circle_at_most),
        ON_BENCH(joining_and_leaving_are_told_to_the_player_and_the_members),
        ON_BENCH(a_circle_holds_twenty),
        ON_BENCH(a_closed_circle_admits_by_approval_of_the_leader_or_an_elder),
        ON_BENCH(a_player_has_one_application_and_can_withdraw_it),
        ON_BENCH(nobody_joins_while_an_attack_is_on_the_road_between_them_and_a_member),
        ON_BENCH(only_the_leader_sets_roles_closes_the_circle_and_hands_over),
        ON_BENCH(a_declined_player_can_learn_it_until_they_ask_again),
        ON_BENCH(leader_and_elders_expel_those_below_them),
        ON_BENCH(the_powers_that_are_told_are_those_that_work),
        ON_BENCH(the_longest_serving_elder_else_member_leads_next),
        ON_BENCH(the_last_to_leave_dissolves_it_and_frees_its_name),
        ON_BENCH(a_player_who_is_removed_gives_up_seat_and_application),
        ON_BENCH(a_muted_player_may_join_a_circle_but_not_name_one),
        ON_BENCH(for_three_days_the_expelled_return_to_an_open_circle_only_by_approval),
        ON_BENCH(a_circle_is_renamed_only_to_a_name_that_is_fit_and_free),
        ON_BENCH(dissolving_turns_out_members_and_applicants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
