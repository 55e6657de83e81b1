// The merchant, who gives one resource for another at once, and keeps a part of the worth.
#pragma once

#include "contracts/words.h"
#include "modules/market/balance.h"

typedef struct {
    BgResource give;
    BgResource get;
    int32_t amount;
} BgExchange;

// With the town's effects. Limits are in worth.
typedef struct {
    BgFixed rate;
    BgFixed limit;
    BgFixed left;
    BgTime renews_at;
} BgMerchant;

typedef struct {
    int32_t got;
    int32_t most; // that the town could give now
} BgQuote;

BgMerchant bg_merchant(BgRealm *realm, BgPlayerId player, const BgMarketLevel *level);

// Refuses without a Market, and for goods that he does not deal in.
bool bg_merchant_quote(BgRealm *realm, BgPlayerId player, const BgExchange *exchange,
                       BgQuote *quote);

bool bg_merchant_exchange(BgRealm *realm, BgPlayerId player, const BgExchange *exchange,
                          int32_t *got);
