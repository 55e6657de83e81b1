// Offers between towns. An offer holds its maker's goods until it is taken, cancelled or expires.
#pragma once

#include "contracts/economy.h"
#include "contracts/market.h"
#include "modules/market/terms.h"

typedef struct {
    BgOfferId offer; // the row's id, by which anyone finds it
    BgTradeTerms terms;
    BgTime since;
    BgTime expires_at;
} BgOpenOffer;

extern const BgShape bg_open_offer_shape;
extern const BgTable bg_offers_table;
extern const BgTable bg_offer_timers;

// The worth of all that the town's offers hold.
BgFixed bg_offered_worth(BgRealm *realm, BgPlayerId player);

bool bg_offer_make(BgRealm *realm, BgPlayerId player, const BgTradeTerms *terms, BgOfferId *offer);
bool bg_offer_cancel(BgRealm *realm, BgPlayerId player, BgOfferId offer, BgReceipt *refund);

// Refuses as taking would.
bool bg_offer_can_take(BgRealm *realm, BgPlayerId player, const BgOpenOffer *offer);
bool bg_offer_take(BgRealm *realm, BgPlayerId player, BgOfferId offer, BgTime *arrives_at);

bool bg_offers_check(BgRealm *realm, BgPlayerId owner);
