// A city's stocks: what comes in, what goes out, and the one rule of the cap.
#pragma once

#include "contracts/economy.h"

typedef struct {
    BgStocks stocks;
    BgLedger ledger;
} BgStores;

extern const BgTable bg_stores_table;

int32_t bg_stocks_get(BgRealm *realm, BgPlayerId player, BgResource resource);
BgStocks bg_stocks_exact(BgRealm *realm, BgPlayerId player);
BgLedger bg_stocks_ledger(BgRealm *realm, BgPlayerId player);
BgReceipt bg_stocks_add(BgRealm *realm, BgPlayerId player, BgGoods goods);
BgReceipt bg_stocks_would_add(BgRealm *realm, BgPlayerId player, BgGoods goods);
bool bg_stocks_can_afford(BgRealm *realm, BgPlayerId player, BgGoods price);
BgHurry bg_stocks_hurry_terms(BgRealm *realm, BgPlayerId player, BgTime done_at);
bool bg_stocks_pay_for_hurry(BgRealm *realm, BgPlayerId player);
bool bg_stocks_pay(BgRealm *realm, BgPlayerId player, BgGoods price);
bool bg_stocks_spend(BgRealm *realm, BgPlayerId player, BgResource resource, int32_t amount);
void bg_stocks_set(BgRealm *realm, BgPlayerId player, BgResource resource, int32_t amount);
void bg_stocks_produce(BgRealm *realm, BgPlayerId player, const BgStocks *after,
                       const BgTurnover *turnover);

// A new city's row.
bool bg_stocks_start(BgRealm *realm, BgPlayerId player, BgKit kit);
