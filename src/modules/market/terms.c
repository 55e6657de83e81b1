#include "modules/market/terms.h"

#include "contracts/economy.h"
#include "contracts/market.h"
#include "modules/market/balance.h"

#define SIDE(member) \
    BG_INT(BgTradeTerms, member, 0, BG_MAX_STOCK), .keys = &bg_resources, .sparse = true

static const BgField fields[] = {{SIDE(give)}, {SIDE(get)}};
const BgShape bg_trade_terms_shape = BG_SHAPE(BgTradeTerms, fields);

bool bg_check_goods(BgRealm *realm, const BgTradeTerms *terms) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        int sides = (terms->give.of[resource] > 0) + (terms->get.of[resource] > 0);
        const char *name = bg_resources.names[resource];
        if (sides > 0 && bg_unit_worth(realm, resource) == 0) {
            return bg_refuse(realm, BG_NOT_TRADED, "The Market does not deal in %s.", name);
        }
        if (sides == 2) {
            return bg_refuse(realm, BG_SAME_GOODS, "A trade cannot both give and get %s.", name);
        }
    }
    bool gives = bg_goods_total(terms->give) > 0;
    return (gives && bg_goods_total(terms->get) > 0) ||
           bg_refuse(realm, BG_EMPTY_TRADE, "`%s` is empty; a trade has goods on both sides.",
                     gives ? "get" : "give");
}

bool bg_check_ratio(BgRealm *realm, const BgTradeTerms *terms) {
    BgFixed give = bg_worth(realm, terms->give);
    BgFixed get = bg_worth(realm, terms->get);
    BgFixed ratio = bg_market_constants(realm)->offer_ratio;
    return (BgWide)bg_max(give, get) * BG_ONE <= (BgWide)bg_min(give, get) * ratio ||
           bg_refuse(realm, BG_LOPSIDED,
                     "`give` is worth %lld and `get` %lld; neither may be more than %lld%% of the "
                     "other.",
                     (long long)(give / BG_ONE), (long long)(get / BG_ONE),
                     (long long)(ratio * 100 / BG_ONE));
}

void bg_add_goods(BgGoods *total, BgGoods more) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        total->of[resource] =
            (int32_t)bg_min((int64_t)total->of[resource] + more.of[resource], BG_MAX_STOCK);
    }
}
