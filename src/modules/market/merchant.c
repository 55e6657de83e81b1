#include "modules/market/merchant.h"

#include "contracts/economy.h"
#include "contracts/effects.h"
#include "contracts/facts.h"
#include "contracts/market.h"
#include "core/clock.h"
#include "modules/market/days.h"
#include "modules/market/terms.h"

BgMerchant bg_merchant(BgRealm *realm, BgPlayerId player, const BgMarketLevel *level) {
    BgFixed rate =
        bg_with_effects(realm, player, BG_STAT_MERCHANT_RATE, BG_NONE, level->merchant_rate);
    BgFixed limit = BG_ONE * bg_with_effects(realm, player, BG_STAT_MERCHANT_LIMIT, BG_NONE,
                                             level->merchant_limit);
    return (BgMerchant){bg_min(rate, bg_market_constants(realm)->merchant_best_rate), limit,
                        bg_max(limit - bg_trading_today(realm, player).sold, 0),
                        (bg_now(realm) / BG_DAY + 1) * BG_DAY};
}

static BgGoods only(BgResource resource, int32_t amount) {
    BgGoods goods = {0};
    goods.of[resource] = amount;
    return goods;
}

// What the town could give by each of the limits, and what it would get.
typedef struct {
    int32_t got;
    int32_t by_limit;
    int32_t by_room;
    BgTime renews_at;
} Reckoning;

static int32_t units(BgWide amount) {
    return (int32_t)bg_min(bg_saturate(amount), BG_MAX_STOCK);
}

static bool reckon(BgRealm *realm, BgPlayerId player, const BgExchange *exchange,
                   Reckoning *reckoning) {
    if (!bg_check_goods(realm, &(BgTradeTerms){only(exchange->give, 1), only(exchange->get, 1)})) {
        return false;
    }
    const BgMarketLevel *level = bg_market_level(realm, player);
    if (!level) {
        return false;
    }
    BgMerchant merchant = bg_merchant(realm, player, level);
    BgFixed worth = bg_unit_worth(realm, exchange->give);
    BgWide pays = (BgWide)worth * merchant.rate;
    BgWide asks = (BgWide)bg_unit_worth(realm, exchange->get) * BG_ONE;
    const BgEconomy *economy = bg_economy(realm);
    BgGrains cap = economy->cap(realm, player, exchange->get) * BG_GRAINS_PER_UNIT;
    int64_t room =
        bg_max(cap - economy->stocks(realm, player).of[exchange->get], 0) / BG_GRAINS_PER_UNIT;
    *reckoning = (Reckoning){units(exchange->amount * pays / asks), units(merchant.left / worth),
                             pays > 0 && room > 0 ? units(((room + 1) * asks - 1) / pays) : 0,
                             merchant.renews_at};
    return true;
}

bool bg_merchant_quote(BgRealm *realm, BgPlayerId player, const BgExchange *exchange,
                       BgQuote *quote) {
    Reckoning reckoning;
    if (!reckon(realm, player, exchange, &reckoning)) {
        return false;
    }
    int32_t stock = bg_economy(realm)->get(realm, player, exchange->give);
    *quote = (BgQuote){reckoning.got,
                       (int32_t)bg_min(stock, bg_min(reckoning.by_limit, reckoning.by_room))};
    return true;
}

static bool is_within_limits(BgRealm *realm, const BgExchange *exchange,
                             const Reckoning *reckoning) {
    const char *give = bg_resources.names[exchange->give];
    const char *get = bg_resources.names[exchange->get];
    BgRefusal *refusal = bg_refusal(realm);
    if (reckoning->got == 0) {
        return bg_refuse(realm, BG_EMPTY_TRADE, "%d %s would buy no %s.", exchange->amount, give,
                         get);
    }
    if (exchange->amount > reckoning->by_limit) {
        bg_refusal_set(refusal, BG_MERCHANT_LIMIT, "The merchant buys only %d more %s today.",
                       reckoning->by_limit, give);
        bg_facts(refusal)->limit = reckoning->by_limit;
        bg_facts(refusal)->available_at = reckoning->renews_at;
        return false;
    }
    if (exchange->amount > reckoning->by_room) {
        bg_refusal_set(refusal, BG_NO_ROOM, "The stores have room only for the %s that %d %s buys.",
                       get, reckoning->by_room, give);
        bg_facts(refusal)->limit = reckoning->by_room;
        return false;
    }
    return true;
}

bool bg_merchant_exchange(BgRealm *realm, BgPlayerId player, const BgExchange *exchange,
                          int32_t *got) {
    const BgEconomy *economy = bg_economy(realm);
    BgGoods give = only(exchange->give, exchange->amount);
    Reckoning reckoning;
    if (!reckon(realm, player, exchange, &reckoning) ||
        !is_within_limits(realm, exchange, &reckoning) || !economy->pay(realm, player, give)) {
        return false;
    }
    *got = reckoning.got;
    BgTradeNews news = {.give = give, .get = only(exchange->get, *got)};
    news.stored = economy->add(realm, player, news.get).stored;
    bg_trading_note(realm, player, bg_worth(realm, give), 0);
    bg_publish(realm, &(BgEvent){BG_EXCHANGED, bg_now(realm), player, &news});
    return true;
}
