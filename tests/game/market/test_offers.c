#include <stdio.h>

#include "contracts/economy.h"
#include "contracts/market.h"
#include "contracts/save.h"
#include "game/market/fair.h"
#include "support/balances.h"

#define OFFER "{'offer':%d}"

TEST(goods_are_held_and_then_both_sides_change_together) {
    int id = offer(SADKO, "'wood':301", "'stone':199");
    assert_equal(stock(SADKO, "wood"), STOCK - 301);
    view(ILYA, "offers", "{}");
    assert_that(number_at("offers.0.offer") == id && !flag_at("offers.0.own"));
    assert_string_equal(text_at("offers.0.name"), "Sadko");
    BgTime seconds = number_at("offers.0.seconds");
    take(ILYA, id);
    assert_equal(number_at("arrives_at"), seconds);
    game_reload();
    game_advance(seconds - 1);
    assert_that(stock(ILYA, "wood") == STOCK && stock(ILYA, "stone") == STOCK - 199);
    assert_that(number_at("caravans.0.get.wood") == 301 && number_at("changes_at") == seconds);
    assert_that(stock(SADKO, "stone") == STOCK && number_at("caravans.0.partner") == ILYA.n);
    game_advance(1);
    assert_that(stock(ILYA, "wood") == STOCK + 301 && stock(SADKO, "stone") == STOCK + 199);
    assert_that(!json_at("caravans"));
    view(SADKO, "reports", "{}");
    assert_string_equal(text_at("reports.0.name"), "Ilya");
    assert_equal(number_at("reports.0.trade.stored.stone"), 199);
}

TEST(goods_cannot_be_offered_taken_or_withdrawn_twice) {
    command(SADKO, "dev_set_resources", "{'wood':500}");
    int first = offer(SADKO, "'wood':300", "'stone':300");
    command_refused(BG_NOT_ENOUGH, SADKO, "offer", "{'give':{'wood':300},'get':{'stone':300}}");
    command(SADKO, "offer_cancel", OFFER, first);
    assert_equal(number_at("refunded.wood"), 300);
    command_refused(BG_UNKNOWN_OFFER, SADKO, "offer_cancel", OFFER, first);
    command_refused(BG_UNKNOWN_OFFER, ILYA, "offer_take", OFFER, first);
    int second = offer(SADKO, "'wood':300", "'stone':300");
    take(ILYA, second);
    command_refused(BG_UNKNOWN_OFFER, DUNAY, "offer_take", OFFER, second);
    command_refused(BG_UNKNOWN_OFFER, SADKO, "offer_cancel", OFFER, second);
    game_advance(48 * BG_HOUR);
    assert_equal(stock(SADKO, "wood"), 200);
}

TEST(bad_offers_are_refused_with_their_cause) {
    const struct {
        const char *give;
        const char *get;
        BgCode code;
    } cases[] = {
        {"", "'stone':1", BG_EMPTY_TRADE},
        {"'wood':1", "'stone':0", BG_EMPTY_TRADE},
        {"'wood':-1", "'stone':1", BG_OUT_OF_RANGE},
        {"'wood':10,'food':-1", "'stone':10", BG_OUT_OF_RANGE},
        {"'wood':201", "'stone':100", BG_LOPSIDED},
        {"'wood':100", "'gold':151", BG_LOPSIDED},
        {"'wood':1", "'gold':1000000000,'metal':1000000000", BG_LOPSIDED},
        {"'wood':10,'food':1", "'stone':5,'wood':5", BG_SAME_GOODS},
        {"'wood':10,'crystals':1", "'stone':10", BG_NOT_TRADED},
        {"'wood':10", "'stone':10,'crystals':1", BG_NOT_TRADED},
        {"'gold':1001", "'metal':1000", BG_OFFER_TOO_LARGE},
    };
    for (int i = 0; i < BG_COUNT_OF(cases); i++) {
        command_refused(cases[i].code, SADKO, "offer", "{'give':{%s},'get':{%s}}", cases[i].give,
                        cases[i].get);
    }
    int id = offer(SADKO, "'wood':200", "'stone':100");
    offer(SADKO, "'wood':100", "'gold':150");
    offer(SADKO, "'wood':1,'food':1", "'gold':1");
    command_refused(BG_TOO_MANY_OFFERS, SADKO, "offer", "{'give':{'wood':1},'get':{'stone':1}}");
    command_refused(BG_OWN_OFFER, SADKO, "offer_take", OFFER, id);
    command_refused(BG_NOT_ALLOWED, ILYA, "offer_cancel", OFFER, id);
    command_refused(BG_NO_MARKET, game_found("Alyosha"), "offer_take", OFFER, id);
    command(ILYA, "dev_set_resources", "{'stone':99}");
    command_refused(BG_NOT_ENOUGH, ILYA, "offer_take", OFFER, id);
    view(ILYA, "offers", "{}");
    assert_equal(number_at("offers.0.refusal.missing.stone"), 1);
}

TEST(an_absence_counts_caravans_and_expired_offers_as_received) {
    offer(SADKO, "'wood':300", "'stone':300");
    int taken = offer(SADKO, "'wood':100", "'stone':150");
    command(SADKO, "dev_set_resources", "{'wood':%d}", CAP - 100);
    command(SADKO, "note_leaving", "{}");
    game_advance(BG_HOUR);
    take(ILYA, taken);
    game_advance(47 * BG_HOUR - 1);
    view(ILYA, "offers", "{}");
    assert_equal(length_at("offers"), 1);
    game_advance(1);
    view(ILYA, "offers", "{}");
    assert_equal(length_at("offers"), 0);
    view(SADKO, "absence", "{}");
    assert_that(number_at("absence.received.wood") == 300 && number_at("absence.lost.wood") == 200);
    assert_equal(number_at("absence.received.stone"), 150);
    assert_equal(json_object_size(json_at("absence.plundered")), 0);
    view(SADKO, "reports", "{}");
    assert_that(number_at("reports.0.trade.lost.wood") == 200 &&
                !json_at("reports.0.trade.partner"));
}

TEST(the_warning_of_a_full_store_counts_the_caravans_on_the_road) {
    command(ILYA, "dev_set_resources", "{'wood':%d}", CAP - 150);
    take(ILYA, offer(SADKO, "'wood':100", "'stone':100"));
    offer(SADKO, "'wood':80", "'stone':80");
    view(ILYA, "offers", "{}");
    assert_equal(number_at("offers.0.no_room.wood"), 30);
    view(ILYA, "offer_quote", "{'give':'gold','get':'wood','amount':10,'asked':81}");
    assert_equal(number_at("no_room.wood"), 31);
    assert_string_equal(text_at("refusal.code"), "lopsided");
}

TEST(the_quicker_town_sets_the_pace_of_both_caravans) {
    fair_open("wall,caravan_speed,,1\n");
    int id = offer(SADKO, "'wood':10", "'stone':10");
    view(ILYA, "offers", "{}");
    BgTime slow = number_at("offers.0.seconds");
    grant(SADKO, BG_WALL, 1);
    take(ILYA, id);
    game_advance((slow + 1) / 2 - 1);
    assert_equal(count_events(BG_CARAVAN_ARRIVED), 0);
    game_advance(1);
    assert_equal(count_events(BG_CARAVAN_ARRIVED), 2);
}

TEST(a_town_awaits_only_so_many_caravans) {
    for (int i = 0; i < 20; i++) {
        take(ILYA, offer(SADKO, "'wood':1", "'stone':1"));
    }
    command_refused(BG_TOO_MANY_CARAVANS, SADKO, "offer", "{'give':{'wood':1},'get':{'stone':1}}");
    command_refused(BG_TOO_MANY_CARAVANS, ILYA, "offer_take", OFFER,
                    offer(DUNAY, "'wood':1", "'stone':1"));
}

TEST(the_list_has_own_offers_then_those_in_sight_and_those_of_mates) {
    offer(ILYA, "'gold':10", "'stone':10");
    offer(DUNAY, "'wood':10", "'stone':10");
    int own = offer(SADKO, "'food':30", "'wood':10");
    view(SADKO, "offers", "{}");
    assert_that(length_at("offers") == 3 && number_at("offers.0.offer") == own);
    assert_that(number_at("offers.1.seconds") <= number_at("offers.2.seconds"));
    view(SADKO, "offers", "{'give':'gold'}");
    assert_that(length_at("offers") == 2 && number_at("offers.1.player") == ILYA.n);
    command(SADKO, "circle_found", "{'name':'Guests'}");
    command(DUNAY, "circle_join", "{'circle':1}");
    view(SADKO, "offers", "{}");
    assert_equal(length_at("offers"), 3);
    lay_over(&game.balance, "constants", "key,value\noffer_sight_tiles,1\n");
    view(SADKO, "offers", "{}");
    assert_that(length_at("offers") == 2 && number_at("offers.1.player") == DUNAY.n);
}

TEST(a_long_list_says_that_there_are_more) {
    for (int town = 0; town < 9; town++) {
        char name[32];
        snprintf(name, sizeof name, "Guest %d", town);
        BgPlayerId guest = game_found(name);
        grant(guest, BG_TOWN_HALL, 3);
        grant(guest, BG_MARKET_HALL, 10);
        for (int i = 0; i < 6; i++) {
            offer(guest, "'wood':1", "'stone':1");
        }
    }
    view(SADKO, "offers", "{}");
    assert_that(length_at("offers") == 50 && flag_at("more"));
}

static bool take_out(BgRealm *realm, void *player) {
    return bg_save(realm)->remove_player(realm, *(BgPlayerId *)player);
}

TEST(a_removed_players_offers_go_and_what_they_sent_still_arrives) {
    int open = offer(SADKO, "'wood':100", "'stone':100");
    take(ILYA, offer(SADKO, "'wood':100", "'stone':100"));
    game_transact(take_out, &SADKO);
    command_refused(BG_UNKNOWN_OFFER, ILYA, "offer_take", OFFER, open);
    game_reload();
    game_advance(3 * BG_DAY);
    assert_equal(stock(ILYA, "wood"), STOCK + 100);
}

TEST(no_goods_follow_a_player_into_a_new_town_or_a_vacation) {
    int id = offer(SADKO, "'wood':100", "'stone':100");
    command_refused(BG_TRADE_OPEN, SADKO, "restart", "{}");
    command_refused(BG_TRADE_OPEN, SADKO, "vacation_start", "{'days':2}");
    command(ILYA, "vacation_start", "{'days':2}");
    command(DUNAY, "vacation_start", "{'days':2}");
    command(VOLGA, "vacation_start", "{'days':2}");
    take(ILYA, id);
    command_refused(BG_TRADE_OPEN, ILYA, "restart", "{}");
    command_refused(BG_TRADE_OPEN, SADKO, "vacation_start", "{'days':2}");
    command(DUNAY, "offer_cancel", OFFER, offer(DUNAY, "'wood':1", "'stone':1"));
    game_advance(13 * BG_HOUR);
    // Making or taking an offer has cancelled the notice.
    id = offer(DUNAY, "'wood':1", "'stone':1");
    assert_string_equal(bg_code_name(try_command(VOLGA, "offer_take", OFFER, id)), "on_vacation");
    take(ILYA, id);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FAIR_TEST(goods_are_held_and_then_both_sides_change_together),
        FAIR_TEST(goods_cannot_be_offered_taken_or_withdrawn_twice),
        FAIR_TEST(bad_offers_are_refused_with_their_cause),
        FAIR_TEST(an_absence_counts_caravans_and_expired_offers_as_received),
        FAIR_TEST(the_warning_of_a_full_store_counts_the_caravans_on_the_road),
        FAIR_TEST(the_quicker_town_sets_the_pace_of_both_caravans),
        FAIR_TEST(a_town_awaits_only_so_many_caravans),
        FAIR_TEST(the_list_has_own_offers_then_those_in_sight_and_those_of_mates),
        FAIR_TEST(a_long_list_says_that_there_are_more),
        FAIR_TEST(a_removed_players_offers_go_and_what_they_sent_still_arrives),
        FAIR_TEST(no_goods_follow_a_player_into_a_new_town_or_a_vacation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
