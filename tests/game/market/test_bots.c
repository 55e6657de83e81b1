// A lone player among neighbours.
#include "contracts/market.h"
#include "game/market/fair.h"
#include "support/balances.h"

static int set_up(void **state) {
    game_set_up(state);
    BgBalance balance = shipped_balance();
    game_open(bg_default_settings(), &balance);
    game_found("Sadko");
    grant(SADKO, BG_TOWN_HALL, 3);
    grant(SADKO, BG_MARKET_HALL, 7);
    grant(SADKO, BG_WAREHOUSE, 4);
    grant(SADKO, BG_GRANARY, 4);
    refill(SADKO);
    game_advance(BG_DAY);
    return 0;
}

TEST(a_lone_player_finds_offers_and_none_costs_a_neighbour_worth) {
    for (int day = 0; day < 3; day++) {
        refill(SADKO);
        view(SADKO, "offers", "{}");
        assert_that(length_at("offers") >= 3);
        for (int i = 0; i < length_at("offers"); i++) {
            BgFixed margin =
                fixed_at("offers.%d.get_worth", i) - fixed_at("offers.%d.give_worth", i);
            assert_in_range(margin, 0, 4 * BG_ONE);
        }
        int open = 0;
        while (json_at("offers.%d.refusal", open)) {
            open++;
        }
        take(SADKO, (int)number_at("offers.%d.offer", open));
        game_advance(BG_DAY);
    }
}

TEST(neighbours_take_even_and_better_offers_and_no_others) {
    int worse = offer(SADKO, "'wood':200", "'gold':151");
    offer(SADKO, "'wood':200", "'gold':150");
    offer(SADKO, "'stone':200", "'wood':120");
    game_advance(47 * BG_HOUR);
    view(SADKO, "market", "{}");
    assert_equal(number_at("offers"), 1);
    assert_equal(fixed_at("gains.gained"), 0);
    command(SADKO, "offer_cancel", "{'offer':%d}", worse);
}

TEST(neighbours_sell_their_spare_metal_and_gold) {
    int64_t sold = 0;
    for (int hour = 0; hour < 24; hour++) {
        forget_events();
        game_advance(BG_HOUR);
        for (int i = 0; i < watch.event_count; i++) {
            if (watch.events[i].kind == BG_EXCHANGED) {
                BgGoods give = BG_NEWS(BgTradeNews, &watch.events[i])->give;
                sold += give.of[BG_METAL] + give.of[BG_GOLD];
            }
        }
    }
    assert_that(sold > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(a_lone_player_finds_offers_and_none_costs_a_neighbour_worth),
        IN_GAME(neighbours_take_even_and_better_offers_and_no_others),
        IN_GAME(neighbours_sell_their_spare_metal_and_gold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
