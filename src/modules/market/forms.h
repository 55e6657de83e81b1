// The arguments and results of the Market's views, which its bots read too.
#pragma once

#include "core/players.h"
#include "modules/market/gains.h"
#include "modules/market/merchant.h"
#include "modules/market/offers.h"

typedef struct {
    BgQuote quote;
    BgRefusal refusal;
} BgExchangeQuote;

// Each a BgResource, or BG_NONE for any.
typedef struct {
    int32_t give;
    int32_t get;
} BgOfferFilter;

typedef struct {
    BgOpenOffer open;
    BgPlayerId player;
    bool bot;
    bool own;
    BgFixed give_worth;
    BgFixed get_worth;
    BgTime seconds;
    BgGoods no_room;
    BgRefusal refusal;
    char name[BG_NAME_SIZE];
} BgListedOffer;

typedef struct {
    BgList offers;
    bool more;
} BgOfferList;

typedef struct {
    BgMerchant merchant;
    int32_t offers;
    int32_t most_offers;
    BgFixed offered_worth;
    BgFixed most_offered_worth;
    BgGains gains;
    BgGoods expected;
} BgMarketView;

extern const BgExtension bg_market_actions[];
extern const BgExtension bg_market_views[];
