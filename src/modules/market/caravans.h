// The two caravans of a trade, which leave together and arrive in the same second.
#pragma once

#include "contracts/market.h"
#include "modules/market/terms.h"

// Each town has the row of the one that brings it `get`, with the offer's id.
typedef struct {
    BgPlayerId partner; // who may since have left the realm
    BgPoint tile;       // the partner's
    BgTradeTerms terms;
    BgTime since;
    BgTime arrives_at;
} BgCaravan;

extern const BgShape bg_caravan_shape;
extern const BgTable bg_caravans_table;
extern const BgTable bg_caravan_timers;

BgTime bg_caravan_seconds(BgRealm *realm, BgPlayerId a, BgPlayerId b);

// Refuses a town that awaits too many to begin another trade.
bool bg_has_room_for_caravan(BgRealm *realm, BgPlayerId player);

// `terms` are the maker's, and both sides' goods have left their stores. Returns the arrival.
BgTime bg_caravans_send(BgRealm *realm, BgOfferId offer, BgPlayerId maker, BgPlayerId taker,
                        BgTradeTerms terms);

// Adds what the town's caravans bring.
void bg_add_caravan_loads(BgRealm *realm, BgPlayerId player, BgGoods *total);

// The part of `goods` that the stores could not hold, once the town's caravans have come.
BgGoods bg_no_room_after_caravans(BgRealm *realm, BgPlayerId player, BgGoods goods);
