#include "modules/economy/stocks.h"

#include "contracts/effects.h"
#include "contracts/facts.h"
#include "contracts/population.h"
#include "modules/economy/rates.h"

#define AMOUNTS(path, label, most) \
    BG_FIELD_AT(BgStores, path, label, BG_KIND_INT), .max = (most), .keys = &bg_resources, \
                                                     .sparse = true

static const BgField fields[] = {
    {AMOUNTS(stocks, "grains", BG_GRAINS_PER_UNIT *BG_MAX_STOCK)},
    {AMOUNTS(ledger.turnover.produced, "grains_produced", INT64_MAX)},
    {AMOUNTS(ledger.turnover.lost, "grains_lost", INT64_MAX)},
    {BG_FIELD_AT(BgStores, ledger.turnover.eaten, "grains_eaten", BG_KIND_INT), .max = INT64_MAX},
    {AMOUNTS(ledger.received, "received", INT64_MAX)},
    {AMOUNTS(ledger.spent, "spent", INT64_MAX)},
};
static const BgShape shape = BG_SHAPE(BgStores, fields);

const BgTable bg_stores_table = {20, "stores", &shape, BG_ONE_PER_PLAYER};

static const BgStores *stores_of(BgRealm *realm, BgPlayerId player) {
    return bg_single(realm, &bg_stores_table, player);
}

static BgStores *change_stores(BgRealm *realm, BgPlayerId player) {
    bg_require_current(realm, player);
    bg_announce(realm, BG_STOCK_CHANGED, player);
    return bg_edit(realm, stores_of(realm, player));
}

static int32_t whole(BgGrains grains) {
    return (int32_t)(grains / BG_GRAINS_PER_UNIT);
}

int32_t bg_stocks_get(BgRealm *realm, BgPlayerId player, BgResource resource) {
    return whole(stores_of(realm, player)->stocks.of[resource]);
}

BgStocks bg_stocks_exact(BgRealm *realm, BgPlayerId player) {
    return stores_of(realm, player)->stocks;
}

BgLedger bg_stocks_ledger(BgRealm *realm, BgPlayerId player) {
    return stores_of(realm, player)->ledger;
}

// What would go above the cap is lost. A stock that is above it already gains nothing.
static BgReceipt receive(BgRealm *realm, BgPlayerId player, BgStores *stores, BgGoods goods) {
    BgReceipt receipt = {0};
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        bg_require(realm, goods.of[resource] >= 0);
        if (goods.of[resource] == 0) {
            continue;
        }
        BgGrains before = stores->stocks.of[resource];
        BgGrains room = bg_max(bg_cap(realm, player, resource) * BG_GRAINS_PER_UNIT - before, 0);
        BgGrains offered = goods.of[resource] * BG_GRAINS_PER_UNIT;
        BgGrains kept = bg_min(offered, room);
        stores->stocks.of[resource] += kept;
        bg_accrue(&stores->ledger.received[resource], goods.of[resource]);
        bg_accrue(&stores->ledger.turnover.lost.of[resource], offered - kept);
        receipt.stored.of[resource] = whole(before + kept) - whole(before);
        receipt.lost.of[resource] = goods.of[resource] - receipt.stored.of[resource];
    }
    return receipt;
}

BgReceipt bg_stocks_add(BgRealm *realm, BgPlayerId player, BgGoods goods) {
    return receive(realm, player, change_stores(realm, player), goods);
}

BgReceipt bg_stocks_would_add(BgRealm *realm, BgPlayerId player, BgGoods goods) {
    BgStores copy = *stores_of(realm, player);
    return receive(realm, player, &copy, goods);
}

static bool refuse_missing(BgRealm *realm, BgGoods missing) {
    BgRefusal *refusal = bg_refusal(realm);
    const char *lead = "Missing";
    const char *joint = ":";
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        if (missing.of[resource] > 0) {
            bg_refusal_set(refusal, BG_NOT_ENOUGH, "%s%s %d %s", lead, joint, missing.of[resource],
                           bg_resources.names[resource]);
            lead = refusal->detail;
            joint = ",";
        }
    }
    bg_refusal_set(refusal, BG_NOT_ENOUGH, "%s.", lead);
    bg_facts(refusal)->missing = missing;
    return false;
}

static BgGoods missing_for(BgRealm *realm, BgPlayerId player, BgGoods price) {
    const BgStores *stores = stores_of(realm, player);
    BgGoods missing = {0};
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        bg_require(realm, price.of[resource] >= 0);
        missing.of[resource] =
            (int32_t)bg_max(price.of[resource] - whole(stores->stocks.of[resource]), 0);
    }
    return missing;
}

bool bg_stocks_can_afford(BgRealm *realm, BgPlayerId player, BgGoods price) {
    BgGoods missing = missing_for(realm, player, price);
    return bg_goods_total(missing) == 0 || refuse_missing(realm, missing);
}

static BgGoods hurry_price(BgRealm *realm, BgPlayerId player) {
    return (BgGoods){.of[BG_CRYSTALS] =
                         (int32_t)bg_with_effects_up(realm, player, BG_STAT_HURRY_PRICE, BG_NONE,
                                                     bg_constants(realm)->hurry_crystals)};
}

bool bg_stocks_pay_for_hurry(BgRealm *realm, BgPlayerId player) {
    return bg_stocks_pay(realm, player, hurry_price(realm, player));
}

BgHurry bg_stocks_hurry_terms(BgRealm *realm, BgPlayerId player, BgTime done_at) {
    const BgConstants *constants = bg_constants(realm);
    BgGoods price = hurry_price(realm, player);
    return (BgHurry){constants->hurry_seconds, bg_max(done_at - constants->hurry_seconds, 0), price,
                     missing_for(realm, player, price)};
}

bool bg_stocks_pay(BgRealm *realm, BgPlayerId player, BgGoods price) {
    if (!bg_stocks_can_afford(realm, player, price)) {
        return false;
    }
    BgStores *stores = change_stores(realm, player);
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        stores->stocks.of[resource] -= price.of[resource] * BG_GRAINS_PER_UNIT;
        bg_accrue(&stores->ledger.spent[resource], price.of[resource]);
    }
    return true;
}

bool bg_stocks_spend(BgRealm *realm, BgPlayerId player, BgResource resource, int32_t amount) {
    BgGoods price = {0};
    price.of[resource] = amount;
    return bg_stocks_pay(realm, player, price);
}

// In the ledger the old stock is lost and the new one received.
void bg_stocks_set(BgRealm *realm, BgPlayerId player, BgResource resource, int32_t amount) {
    BgStores *stores = change_stores(realm, player);
    bg_accrue(&stores->ledger.turnover.lost.of[resource], stores->stocks.of[resource]);
    stores->stocks.of[resource] = 0;
    BgGoods goods = {0};
    goods.of[resource] = (int32_t)bg_min(amount, bg_cap(realm, player, resource));
    receive(realm, player, stores, goods);
}

void bg_stocks_produce(BgRealm *realm, BgPlayerId player, const BgStocks *after,
                       const BgTurnover *turnover) {
    BgStores *stores = bg_edit(realm, stores_of(realm, player));
    BgTurnover *totals = &stores->ledger.turnover;
    stores->stocks = *after;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        bg_accrue(&totals->produced.of[resource], turnover->produced.of[resource]);
        bg_accrue(&totals->lost.of[resource], turnover->lost.of[resource]);
    }
    bg_accrue(&totals->eaten, turnover->eaten);
}

bool bg_stocks_start(BgRealm *realm, BgPlayerId player, BgKit kit) {
    BgGoods goods = {0};
    for (int resource = 0; kit == BG_WITH_KIT && resource < BG_RESOURCES; resource++) {
        goods.of[resource] = bg_balance(realm)->resources[resource].kit;
    }
    BgStores stores = {0};
    receive(realm, player, &stores, goods);
    bg_put(realm, &bg_stores_table, player, 0, &stores);
    return true;
}
