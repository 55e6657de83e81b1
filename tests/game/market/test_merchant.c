#include "contracts/economy.h"
#include "contracts/facts.h"
#include "contracts/market.h"
#include "game/market/fair.h"

#define DEAL "{'give':'%s','get':'%s','amount':%d}"

static int64_t exchange(const char *give, const char *get, int amount) {
    command(SADKO, "exchange", DEAL, give, get, amount);
    return number_at("got");
}

TEST(he_gives_a_share_of_the_worth_in_whole_units) {
    view(SADKO, "exchange_quote", DEAL, "wood", "stone", 101);
    assert_that(number_at("got") == 60 && number_at("most") == 1000 && !json_at("refusal"));
    assert_equal(exchange("wood", "stone", 101), 60);
    assert_equal(stock(SADKO, "wood"), STOCK - 101);
    assert_equal(stock(SADKO, "stone"), STOCK + 60);
    assert_equal(exchange("gold", "food", 10), 24);
    grant(SADKO, BG_MARKET_HALL, 10);
    assert_equal(exchange("wood", "stone", 100), 80);
}

TEST(bad_deals_are_refused_with_their_cause) {
    command_refused(BG_SAME_GOODS, SADKO, "exchange", DEAL, "wood", "wood", 10);
    command_refused(BG_NOT_TRADED, SADKO, "exchange", DEAL, "crystals", "wood", 10);
    command_refused(BG_NOT_TRADED, SADKO, "exchange", DEAL, "wood", "crystals", 10);
    command_refused(BG_OUT_OF_RANGE, SADKO, "exchange", DEAL, "wood", "stone", 0);
    command_refused(BG_OUT_OF_RANGE, SADKO, "exchange", DEAL, "wood", "stone", -5);
    command_refused(BG_EMPTY_TRADE, SADKO, "exchange", DEAL, "food", "gold", 6);
    command_refused(BG_MERCHANT_LIMIT, SADKO, "exchange", DEAL, "gold", "food", BG_MAX_STOCK);
    command_refused(BG_NOT_ENOUGH, SADKO, "exchange", DEAL, "food", "gold", STOCK + 1);
    command_refused(BG_NO_MARKET, game_found("Alyosha"), "exchange", DEAL, "wood", "stone", 10);
    game.balance.resources[BG_CRYSTALS].worth = BG_ONE;
    command_refused(BG_NOT_TRADED, SADKO, "exchange", DEAL, "wood", "crystals", 10);
}

TEST(he_sells_nothing_that_the_stores_would_lose) {
    command(SADKO, "dev_set_resources", "{'stone':%d}", CAP - 30);
    command_refused(BG_NO_ROOM, SADKO, "exchange", DEAL, "wood", "stone", 52);
    assert_equal(bg_facts_of(bg_refusal(game.realm)).limit, 51);
    assert_equal(exchange("wood", "stone", 51), 30);
    assert_equal(stock(SADKO, "stone"), CAP);
}

TEST(his_limit_covers_all_goods_and_only_a_new_day_renews_it) {
    game.balance.constants.restart_days = 0;
    exchange("wood", "stone", 600);
    command_refused(BG_MERCHANT_LIMIT, SADKO, "exchange", DEAL, "gold", "wood", 301);
    BgFacts facts = bg_facts_of(bg_refusal(game.realm));
    assert_that(facts.limit == 300 && facts.available_at == BG_DAY);
    exchange("gold", "wood", 300);
    command(SADKO, "restart", "{}");
    grant(SADKO, BG_TOWN_HALL, 3);
    grant(SADKO, BG_MARKET_HALL, 1);
    game_reload();
    game_advance(BG_DAY - 1);
    command_refused(BG_MERCHANT_LIMIT, SADKO, "exchange", DEAL, "wood", "gold", 10);
    game_advance(1);
    view(SADKO, "market", "{}");
    assert_equal(fixed_at("merchant.left"), 3000 * BG_ONE);
}

TEST(effects_change_his_terms_but_he_always_keeps_a_part) {
    fair_open("town,merchant_rate,,0.25\ntown,merchant_limit,,0.5\n");
    assert_equal(exchange("wood", "stone", 1500), 1125);
    command_refused(BG_MERCHANT_LIMIT, SADKO, "exchange", DEAL, "wood", "gold", 10);
    grant(SADKO, BG_MARKET_HALL, 10);
    assert_equal(exchange("stone", "wood", 100), 95);
}

TEST(quests_follow_the_merchant_and_the_first_offer) {
    exchange("wood", "stone", 50);
    offer(SADKO, "'wood':10", "'stone':10");
    command(SADKO, "quest_claim", "{'quest':'merchant'}");
    command(SADKO, "quest_claim", "{'quest':'first_offer'}");
    assert_that(try_command(ILYA, "quest_claim", "{'quest':'merchant'}") != BG_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FAIR_TEST(he_gives_a_share_of_the_worth_in_whole_units),
        FAIR_TEST(bad_deals_are_refused_with_their_cause),
        FAIR_TEST(he_sells_nothing_that_the_stores_would_lose),
        FAIR_TEST(his_limit_covers_all_goods_and_only_a_new_day_renews_it),
        FAIR_TEST(effects_change_his_terms_but_he_always_keeps_a_part),
        FAIR_TEST(quests_follow_the_merchant_and_the_first_offer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
