#include "contracts/market.h"

static const BgField news_fields[] = {
    {BG_ID(BgTradeNews, offer), .optional = true},
    {BG_PLAYER(BgTradeNews, partner), .optional = true},
    {BG_GOODS(BgTradeNews, give), .about = "The player's side of the trade."},
    {BG_GOODS(BgTradeNews, get)},
    {BG_GOODS(BgTradeNews, stored), .optional = true,
     .about = "What came into the stores: `get`, or `give` of an offer that nobody took."},
    {BG_GOODS(BgTradeNews, lost), .optional = true, .about = "What they had no room for."},
    {BG_BOOL(BgTradeNews, taker), .optional = true,
     .about = "In `offer_taken`, for the one who took it."},
};
const BgShape bg_trade_news_shape = BG_SHAPE(BgTradeNews, news_fields);

BG_DEFINE_CONTRACT(BG_MARKET, BG_MARKET_NAMES);
