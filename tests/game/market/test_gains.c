// What a person gains from other people is limited, by whichever way it comes.
#include "contracts/economy.h"
#include "contracts/facts.h"
#include "contracts/market.h"
#include "contracts/world.h"
#include "game/market/fair.h"
#include "support/balances.h"

#define TRANSPORT "{'mission':'transport',%s,'troops':{'infantry':15},'cargo':{'wood':%d}}"

static BgFixed figure(BgPlayerId player, const char *name) {
    view(player, "market", "{}");
    return fixed_at("gains.%s", name);
}

// Farmers make 100 food an hour, woodcutters 40 wood, stonecutters 28 stone, and the Town Hall
// collects 2 each of metal and gold.
#define OUTPUT (100 + 40 * 3 + 28 * 3 + 4 * 4)
#define SMALL_LIMIT (OUTPUT * 3)

static void limit_to_three_hours(void) {
    lay_over(&game.balance, "constants", "key,value\ngain_output_days,0.125\n");
}

static void make_mates(void) {
    command(SADKO, "circle_found", "{'name':'Guests'}");
    command(ILYA, "circle_join", "{'circle':1}");
    command(DUNAY, "circle_join", "{'circle':1}");
}

TEST(the_limit_is_two_days_of_what_filled_places_would_make) {
    assert_equal(figure(SADKO, "limit"), BG_ONE * 48 * OUTPUT);
}

TEST(only_the_surplus_of_a_trade_counts_and_for_either_side) {
    limit_to_three_hours();
    take(SADKO, offer(ILYA, "'wood':1000", "'stone':1000"));
    assert_equal(figure(SADKO, "gained"), 0);
    take(SADKO, offer(ILYA, "'wood':400", "'stone':200"));
    assert_that(figure(SADKO, "gained") == 600 * BG_ONE && figure(ILYA, "gained") == 0);
    command_refused(BG_GAIN_LIMIT, SADKO, "offer_take", "{'offer':%d}",
                    offer(DUNAY, "'wood':400", "'stone':200"));
    command_refused(BG_THEIR_GAIN_LIMIT, DUNAY, "offer_take", "{'offer':%d}",
                    offer(SADKO, "'stone':200", "'wood':400"));
    take(DUNAY, offer(SADKO, "'stone':200", "'wood':320"));
    assert_equal(figure(SADKO, "left"), 0);
}

TEST(a_gain_counts_for_seven_days_even_across_a_new_town) {
    game_advance(BG_DAY - 100);
    take(SADKO, offer(ILYA, "'wood':400", "'stone':200"));
    game_advance(BG_DAY);
    command(SADKO, "restart", "{}");
    grant(SADKO, BG_TOWN_HALL, 3);
    grant(SADKO, BG_MARKET_HALL, 1);
    game_reload();
    game_advance(6 * BG_DAY - 1);
    assert_equal(figure(SADKO, "gained"), 600 * BG_ONE);
    assert_equal(number_at("gains.eases_at"), bg_now(game.realm) + 1);
    game_advance(1);
    assert_equal(figure(SADKO, "gained"), 0);
}

TEST(transports_that_set_out_together_bring_the_excess_home) {
    limit_to_three_hours();
    make_mates();
    command(ILYA, "march", TRANSPORT, tile_of(SADKO), 300);
    command(DUNAY, "march", TRANSPORT, tile_of(SADKO), 300);
    game_advance(BG_HOUR);
    assert_equal(stock(SADKO, "wood"), STOCK + SMALL_LIMIT / 3);
    assert_equal(stock(ILYA, "wood") + stock(DUNAY, "wood"), 2 * STOCK - SMALL_LIMIT / 3);
    command_refused(BG_THEIR_GAIN_LIMIT, ILYA, "march", TRANSPORT, tile_of(SADKO), 1);
    assert_equal(bg_facts_of(bg_refusal(game.realm)).limit, 0);
}

static BgFixed plunder(BgPlayerId victim, bool limited) {
    command(SADKO, "dev_add_troops", "{'troop':'infantry','count':300}");
    command(SADKO, "march", "{'mission':'scout',%s,'troops':{'infantry':50}}", tile_of(victim));
    game_advance(BG_HOUR);
    view(SADKO, "forecast", "{%s,'infantry':300}", tile_of(victim));
    int64_t foreseen = number_at("haul.wood");
    assert_equal(json_is_true(json_at("gain_limited")), limited);
    command(SADKO, "march", "{'mission':'attack',%s,'troops':{'infantry':300}}", tile_of(victim));
    game_advance(BG_HOUR);
    BgGoods loot = BG_NEWS(BgFightNews, last_event(BG_BATTLE_FOUGHT))->loot;
    assert_in_range(foreseen, loot.of[BG_WOOD] - 2, loot.of[BG_WOOD] + 2);
    assert_equal(stock(victim, "wood"), STOCK - loot.of[BG_WOOD]);
    return bg_worth(game.realm, loot);
}

TEST(plunder_counts_only_between_former_mates_whoever_left) {
    limit_to_three_hours();
    make_mates();
    command(ILYA, "circle_leave", "{}");
    command(SADKO, "circle_leave", "{}");
    game_reload();
    game_advance(4 * BG_DAY);
    assert_that(plunder(VOLGA, false) > SMALL_LIMIT * BG_ONE);
    assert_equal(figure(SADKO, "gained"), 0);
    BgFixed taken = plunder(ILYA, true);
    assert_in_range(taken, (SMALL_LIMIT - 15) * BG_ONE, SMALL_LIMIT * BG_ONE);
    assert_equal(figure(SADKO, "gained"), taken);
    command(SADKO, "march", "{'mission':'attack',%s,'troops':{'infantry':300}}", tile_of(DUNAY));
    game_advance(BG_HOUR);
    const BgFightNews *fight = BG_NEWS(BgFightNews, last_event(BG_BATTLE_FOUGHT));
    assert_that(fight->battle.winner == BG_ATTACKER && fight->target.player.n == DUNAY.n);
    assert_that(taken + bg_worth(game.realm, fight->loot) <= SMALL_LIMIT * BG_ONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FAIR_TEST(the_limit_is_two_days_of_what_filled_places_would_make),
        FAIR_TEST(only_the_surplus_of_a_trade_counts_and_for_either_side),
        FAIR_TEST(a_gain_counts_for_seven_days_even_across_a_new_town),
        FAIR_TEST(transports_that_set_out_together_bring_the_excess_home),
        FAIR_TEST(plunder_counts_only_between_former_mates_whoever_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
