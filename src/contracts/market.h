// Market: the merchant, offers between towns and their caravans, and the limit on what a person
// gains from other people.
#pragma once

#include "contracts/words.h"
#include "core/registry.h"

typedef struct {
    int64_t n;
} BgOfferId;

// How goods pass from one town to another without a trade.
typedef enum {
    BG_AS_GIFT,
    BG_AS_PLUNDER
} BgPassage;

typedef struct {
    // Refuses goods that would take `to` past the limit on gains.
    bool (*may_gain)(BgRealm *realm, BgPlayerId to, BgPlayerId from, BgGoods goods);
    // Counts as much of the goods as the limit leaves room for, and returns that part. It is all of
    // them where the limit does not apply. The caller moves them.
    BgGoods (*gain)(BgRealm *realm, BgPlayerId to, BgPlayerId from, BgPassage passage,
                    BgGoods goods);
} BgMarket;

// A trade from the side of the event's player.
typedef struct {
    BgOfferId offer;    // 0 with the merchant
    BgPlayerId partner; // 0 with the merchant, and for an offer that nobody took
    BgGoods give;
    BgGoods get;
    BgGoods stored; // of what came into the stores
    BgGoods lost;
    bool taker; // in offer_taken: the player took it, and has just paid
} BgTradeNews;

extern const BgShape bg_trade_news_shape;

#define BG_MARKET_NAMES(X) \
    X(CODE, BG_NO_MARKET, "no_market", 409) \
    X(CODE, BG_NOT_TRADED, "not_traded", 400) \
    X(CODE, BG_SAME_GOODS, "same_goods", 400) \
    X(CODE, BG_EMPTY_TRADE, "empty_trade", 400) \
    X(CODE, BG_LOPSIDED, "lopsided", 400) \
    X(CODE, BG_NO_ROOM, "no_room", 409) \
    X(CODE, BG_MERCHANT_LIMIT, "merchant_limit", 409) \
    X(CODE, BG_TOO_MANY_OFFERS, "too_many_offers", 409) \
    X(CODE, BG_OFFER_TOO_LARGE, "offer_too_large", 409) \
    X(CODE, BG_TOO_MANY_CARAVANS, "too_many_caravans", 409) \
    X(CODE, BG_UNKNOWN_OFFER, "unknown_offer", 404) \
    X(CODE, BG_OWN_OFFER, "own_offer", 409) \
    X(CODE, BG_GAIN_LIMIT, "gain_limit", 409) \
    X(CODE, BG_THEIR_GAIN_LIMIT, "their_gain_limit", 409) \
    X(CODE, BG_TRADE_OPEN, "trade_open", 409) \
    X(EVENT, BG_EXCHANGED, "exchanged", bg_trade_news_shape) \
    X(EVENT, BG_OFFER_MADE, "offer_made", bg_trade_news_shape) \
    X(EVENT, BG_OFFER_TAKEN, "offer_taken", bg_trade_news_shape) \
    X(EVENT, BG_OFFER_ENDED, "offer_ended", bg_trade_news_shape) \
    X(EVENT, BG_CARAVAN_ARRIVED, "caravan_arrived", bg_trade_news_shape) \
    X(COUNTER, BG_OFFER_IDS, "offer", 20)
BG_DECLARE_CONTRACT(BG_MARKET, BG_MARKET_NAMES);

// In a realm without this module, gains have no limit.

static inline bool bg_may_gain(BgRealm *realm, BgPlayerId to, BgPlayerId from, BgGoods goods) {
    return !bg_has_contract(realm, BG_MARKET) ||
           ((const BgMarket *)bg_contract(realm, BG_MARKET))->may_gain(realm, to, from, goods);
}

static inline BgGoods bg_gain(BgRealm *realm, BgPlayerId to, BgPlayerId from, BgPassage passage,
                              BgGoods goods) {
    return bg_has_contract(realm, BG_MARKET) ? ((const BgMarket *)bg_contract(realm, BG_MARKET))
                                                   ->gain(realm, to, from, passage, goods)
                                             : goods;
}
