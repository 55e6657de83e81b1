// The two sides of a trade, and what makes them fit to be traded.
#pragma once

#include "contracts/words.h"

// From the side of the town that owns them.
typedef struct {
    BgGoods give;
    BgGoods get;
} BgTradeTerms;

extern const BgShape bg_trade_terms_shape;
#define BG_TRADE_TERMS(Type, member) BG_STRUCT(Type, member, bg_trade_terms_shape), .flat = true

// Refuses an empty side, what is not traded, and a resource that is on both sides.
bool bg_check_goods(BgRealm *realm, const BgTradeTerms *terms);

// Refuses a side that is worth too many times the other.
bool bg_check_ratio(BgRealm *realm, const BgTradeTerms *terms);

// Stops at the most that a stock can be.
void bg_add_goods(BgGoods *total, BgGoods more);
