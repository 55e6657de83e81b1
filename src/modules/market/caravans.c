#include "modules/market/caravans.h"

#include "contracts/economy.h"
#include "contracts/effects.h"
#include "contracts/facts.h"
#include "contracts/population.h"
#include "contracts/world.h"
#include "core/clock.h"
#include "modules/market/balance.h"
#include "modules/market/reports.h"

static const BgField fields[] = {
    {BG_PLAYER(BgCaravan, partner)},    {BG_POINT(BgCaravan, tile)},
    {BG_TRADE_TERMS(BgCaravan, terms)}, {BG_TIME(BgCaravan, since)},
    {BG_TIME(BgCaravan, arrives_at)},
};
const BgShape bg_caravan_shape = BG_SHAPE(BgCaravan, fields);

const BgTable bg_caravans_table = {166,  "caravans",  &bg_caravan_shape, BG_MANY_PER_PLAYER,
                                   true, BG_OFFER_IDS};

static bool arrive(BgRealm *realm, BgPlayerId player, int64_t offer) {
    const BgCaravan *caravan = bg_get(realm, &bg_caravans_table, player, offer);
    bg_require(realm, caravan != NULL);
    bg_population(realm)->catch_up(realm, player);
    BgTradeTerms terms = caravan->terms;
    BgReceipt receipt = bg_economy(realm)->add(realm, player, terms.get);
    BgTradeNews news = {{offer},   caravan->partner, terms.give,
                        terms.get, receipt.stored,   receipt.lost};
    bg_delete(realm, caravan);
    bg_publish(realm, &(BgEvent){BG_CARAVAN_ARRIVED, bg_now(realm), player, &news});
    bg_report_trade(realm, player, &news);
    return true;
}

const BgTable bg_caravan_timers = BG_TIMERS(167, "caravan_timers", arrive, .foreseeable = true);

static BgFixed pace(BgRealm *realm, BgPlayerId player) {
    return bg_effects(realm)->share(realm,
                                    &(BgEffectQuery){player, BG_STAT_CARAVAN_SPEED, BG_NONE});
}

BgTime bg_caravan_seconds(BgRealm *realm, BgPlayerId a, BgPlayerId b) {
    BgPoint from = bg_world(realm)->site(realm, a).tile;
    BgPoint to = bg_world(realm)->site(realm, b).tile;
    int64_t per_tile = bg_market_constants(realm)->caravan_seconds_per_tile;
    int64_t across = (to.x - from.x) * per_tile;
    int64_t down = (to.y - from.y) * per_tile;
    return bg_time_at_speed(bg_root_up(across * across + down * down),
                            bg_max(pace(realm, a), pace(realm, b)));
}

bool bg_has_room_for_caravan(BgRealm *realm, BgPlayerId player) {
    int32_t most = bg_market_constants(realm)->caravans_at_once;
    if (bg_count(realm, &bg_caravans_table, player) < most) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_TOO_MANY_CARAVANS,
                   "A town that awaits %d caravans begins no other trade.", most);
    bg_facts(bg_refusal(realm))->limit = most;
    return false;
}

static void send_to(BgRealm *realm, BgPlayerId player, BgTradeNews trade, BgTime arrives_at) {
    BgCaravan caravan = {trade.partner,
                         bg_world(realm)->site(realm, trade.partner).tile,
                         {trade.give, trade.get},
                         bg_now(realm),
                         arrives_at};
    bg_put(realm, &bg_caravans_table, player, trade.offer.n, &caravan);
    bg_schedule(realm, &bg_caravan_timers, player, arrives_at, trade.offer.n);
    bg_publish(realm, &(BgEvent){BG_OFFER_TAKEN, bg_now(realm), player, &trade});
}

BgTime bg_caravans_send(BgRealm *realm, BgOfferId offer, BgPlayerId maker, BgPlayerId taker,
                        BgTradeTerms terms) {
    BgTime arrives_at = bg_now(realm) + bg_caravan_seconds(realm, maker, taker);
    send_to(realm, maker, (BgTradeNews){offer, taker, terms.give, terms.get}, arrives_at);
    send_to(realm, taker, (BgTradeNews){offer, maker, terms.get, terms.give, .taker = true},
            arrives_at);
    return arrives_at;
}

void bg_add_caravan_loads(BgRealm *realm, BgPlayerId player, BgGoods *total) {
    BG_EACH (BgCaravan, caravan, realm, &bg_caravans_table, player) {
        bg_add_goods(total, caravan->terms.get);
    }
}

BgGoods bg_no_room_after_caravans(BgRealm *realm, BgPlayerId player, BgGoods goods) {
    BgGoods all = goods;
    bg_add_caravan_loads(realm, player, &all);
    BgGoods lost = bg_economy(realm)->would_add(realm, player, all).lost;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        lost.of[resource] = (int32_t)bg_min(lost.of[resource], goods.of[resource]);
    }
    return lost;
}
