// Random chains of exchanges, offers, cancels, transports and effects, under random worths.

#include "contracts/economy.h"
#include "contracts/market.h"
#include "contracts/population.h"
#include "contracts/world.h"
#include "core/random.h"
#include "game/market/fair.h"
#include "modules/market/caravans.h"
#include "modules/market/offers.h"
#include "support/balances.h"

#define SEEDS 10
#define STEPS 400
#define TRADED BG_CRYSTALS // the resources before it

static BgRandom dice;

static struct { int exchanges, trades, cancels, gifts, limited, at_best_rate; } met;

static int draw(int low, int high) {
    return (int)bg_random_between(&dice, low, high);
}

static const char *name_of(int resource) {
    return bg_resources.names[resource];
}

static BgFixed worth_of(int resource) {
    return game.balance.resources[resource].worth;
}

static void add_goods(int64_t *sums, BgGoods goods) {
    for (int resource = 0; resource < TRADED; resource++) {
        sums[resource] += goods.of[resource];
    }
}

// All that ever came into the town's stores less all that was paid from them, with what it has in
// offers, on caravans and with its armies. Work, meals and the caps do not change it.
typedef struct {
    int64_t of[TRADED];
} Holdings;

static Holdings holdings_of(BgPlayerId player) {
    Holdings held = {0};
    BG_EACH (BgCaravan, caravan, game.realm, &bg_caravans_table, player) {
        add_goods(held.of, caravan->terms.get);
    }
    BG_EACH (BgOpenOffer, offer, game.realm, &bg_offers_table, player) {
        add_goods(held.of, offer->terms.give);
    }
    bg_begin(game.realm);
    BgList marches = bg_world(game.realm)->marches(game.realm, player);
    for (int32_t i = 0; i < marches.count; i++) {
        add_goods(held.of, ((const BgMarch *)marches.items)[i].plan.cargo);
    }
    bg_end(game.realm, false);
    BgLedger ledger = bg_economy(game.realm)->ledger(game.realm, player);
    for (int resource = 0; resource < TRADED; resource++) {
        held.of[resource] += ledger.received[resource] - ledger.spent[resource];
    }
    return held;
}

static BgFixed worth_between(const Holdings *before, const Holdings *after) {
    BgFixed worth = 0;
    for (int resource = 0; resource < TRADED; resource++) {
        worth += (after->of[resource] - before->of[resource]) * worth_of(resource);
    }
    return worth;
}

static int draw_amount(void) {
    return draw(0, 2) == 0 ? draw(1, 9) : draw(10, 500);
}

static bool exchange(BgPlayerId player) {
    BgCode code = try_command(player, "exchange", "{'give':'%s','get':'%s','amount':%d}",
                              name_of(draw(0, TRADED)), name_of(draw(0, TRADED)), draw_amount());
    view(player, "market", "{}");
    met.exchanges += code == BG_OK;
    met.at_best_rate += code == BG_OK && fixed_at("merchant.rate") == BG_ONE;
    return code == BG_OK;
}

// Mostly in favour of Sadko, as a second account's would be.
static void make_offer(BgPlayerId player) {
    int give = draw(0, TRADED - 1);
    int get = draw(0, TRADED - 1);
    int amount = draw_amount();
    int percent = player.n == SADKO.n ? draw(90, 210) : draw(45, 110);
    try_command(player, "offer", "{'give':{'%s':%d},'get':{'%s':%d}}", name_of(give), amount,
                name_of(get), (int)(amount * worth_of(give) * percent / 100 / worth_of(get)));
}

static void count(BgCode code, int *done) {
    *done += code == BG_OK;
    met.limited += code == BG_GAIN_LIMIT || code == BG_THEIR_GAIN_LIMIT;
}

// Returns whether the merchant had a part in it.
static bool step(BgPlayerId player) {
    int recent = (int)bg_max(bg_last_id(game.realm, BG_OFFER_IDS) - draw(0, 2), 1);
    int kind = draw(0, 19);
    if (kind < 4) {
        return exchange(player);
    }
    if (kind < 9) {
        make_offer(player);
    } else if (kind < 13) {
        count(try_command(player, "offer_take", "{'offer':%d}", recent), &met.trades);
    } else if (kind < 14) {
        count(try_command(player, "offer_cancel", "{'offer':%d}", recent), &met.cancels);
    } else if (kind < 16) {
        count(try_command(ILYA, "march",
                          "{'mission':'transport',%s,'troops':{'infantry':15},'cargo':{'%s':%d}}",
                          tile_of(SADKO), name_of(draw(0, TRADED - 1)), draw(1, 300)),
              &met.gifts);
    } else if (kind < 17) {
        // The Wall is the source of this test's effects.
        grant(player, draw(0, 1) ? BG_WALL : BG_MARKET_HALL, draw(1, BG_MAX_LEVEL));
    } else {
        game_advance(draw(0, 3) == 0 ? draw(1, 2 * BG_DAY) : draw(1, 600));
    }
    return false;
}

static void open_realm(int seed) {
    dice = (BgRandom){bg_mix((uint64_t)seed)};
    fair_open("wall,merchant_rate,,0.1\nwall,merchant_limit,,0.3\nwall,caravan_speed,,0.2\n");
    lay_over(&game.balance, "constants", "key,value\nmerchant_best_rate,1\ngain_output_days,0.2\n");
    for (int resource = 0; seed > 1 && resource < TRADED; resource++) {
        game.balance.resources[resource].worth = draw(50, 700) * BG_ONE / 100;
    }
    command(SADKO, "circle_found", "{'name':'Guests'}");
    command(ILYA, "circle_join", "{'circle':1}");
}

typedef struct {
    BgTime at;
    BgFixed worth;
} Gain;

static void assert_within_limit(const Gain *gains, int count) {
    BgFixed week = 0;
    for (int i = 0; i < count; i++) {
        week += gains[i].at > bg_now(game.realm) - 7 * BG_DAY ? gains[i].worth : 0;
    }
    bg_begin(game.realm);
    BgFixed output = bg_population(game.realm)->output(game.realm, SADKO);
    bg_end(game.realm, false);
    assert_that(week <= output * 24 / 5);
}

static void play(int seed) {
    open_realm(seed);
    Holdings before[] = {holdings_of(SADKO), holdings_of(ILYA)};
    Gain gains[STEPS];
    for (int i = 0; i < STEPS; i++) {
        // What arrives during a jump is dated at its start, which is never later than the truth.
        gains[i] = (Gain){bg_now(game.realm)};
        bool with_merchant = step(draw(0, 1) ? SADKO : ILYA);
        Holdings after[] = {holdings_of(SADKO), holdings_of(ILYA)};
        BgFixed gained = worth_between(&before[0], &after[0]);
        assert_that(gained + worth_between(&before[1], &after[1]) <= 0);
        for (int resource = 0; !with_merchant && resource < TRADED; resource++) {
            assert_equal(after[0].of[resource] + after[1].of[resource],
                         before[0].of[resource] + before[1].of[resource]);
        }
        gains[i].worth = bg_max(gained, 0);
        assert_within_limit(gains, i + 1);
        memcpy(before, after, sizeof before);
        forget_events();
    }
    game_check();
}

TEST(no_chain_makes_goods_and_two_accounts_stay_within_the_limit) {
    for (int seed = 1; seed <= SEEDS; seed++) {
        play(seed);
    }
    assert_that(met.exchanges > 100 && met.trades > 100 && met.cancels > 10 && met.gifts > 20);
    assert_that(met.limited > 20 && met.at_best_rate > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FAIR_TEST(no_chain_makes_goods_and_two_accounts_stay_within_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
