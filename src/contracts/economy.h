// Economy: a city's stocks, their caps, and what work yields.
#pragma once

#include "contracts/balance.h"

typedef struct {
    BgGrains of[BG_RESOURCES];
} BgStocks;

// What a stretch of time did to the stocks.
typedef struct {
    BgStocks produced;
    BgStocks lost; // at the caps
    BgGrains eaten;
} BgTurnover;

// Since the city began: stocks = received + produced − spent − eaten − lost.
typedef struct {
    BgTurnover turnover;
    int64_t received[BG_RESOURCES]; // whole units, before the cap
    int64_t spent[BG_RESOURCES];
} BgLedger;

// What came of goods given to a city.
typedef struct {
    BgGoods stored;
    BgGoods lost;
} BgReceipt;

// What one hurry would cost a city, and do to its running order.
typedef struct {
    BgTime seconds;
    BgTime finishes_from; // from then on, it ends the order at once
    BgGoods price;
    BgGoods missing;
} BgHurry;

typedef struct {
    // Whole units.
    int32_t (*get)(BgRealm *realm, BgPlayerId player, BgResource resource);
    BgStocks (*stocks)(BgRealm *realm, BgPlayerId player);
    BgLedger (*ledger)(BgRealm *realm, BgPlayerId player);

    // Caps, yields and prices include the city's effects.
    int32_t (*cap)(BgRealm *realm, BgPlayerId player, BgResource resource);
    // With its store at that level; 0 for none.
    int32_t (*cap_at)(BgRealm *realm, BgPlayerId player, BgResource resource, int32_t level);

    // A fed worker's output an hour, when the best of the job's buildings has that level.
    BgFixed (*yield_at)(BgRealm *realm, BgPlayerId player, BgJob job, int32_t level);

    BgReceipt (*add)(BgRealm *realm, BgPlayerId player, BgGoods goods);
    // What `add` would answer.
    BgReceipt (*would_add)(BgRealm *realm, BgPlayerId player, BgGoods goods);

    // These three refuse with what is missing.
    bool (*can_afford)(BgRealm *realm, BgPlayerId player, BgGoods price);
    bool (*pay)(BgRealm *realm, BgPlayerId player, BgGoods price);
    bool (*spend)(BgRealm *realm, BgPlayerId player, BgResource resource, int32_t amount);

    // For the running order that ends at `done_at`.
    BgHurry (*hurry_terms)(BgRealm *realm, BgPlayerId player, BgTime done_at);
    bool (*pay_for_hurry)(BgRealm *realm, BgPlayerId player);

    // Lowered to the cap.
    void (*set)(BgRealm *realm, BgPlayerId player, BgResource resource, int32_t amount);

    // Catching up writes its result through this.
    void (*produce)(BgRealm *realm, BgPlayerId player, const BgStocks *after,
                    const BgTurnover *turnover);
} BgEconomy;

#define BG_ECONOMY_NAMES(X) \
    X(CODE, BG_NOT_ENOUGH, "not_enough", 409) \
    X(EVENT, BG_STOCK_CHANGED, "stock_changed", bg_nothing)
BG_DECLARE_CONTRACT(BG_ECONOMY, BG_ECONOMY_NAMES);

static inline const BgEconomy *bg_economy(BgRealm *realm) {
    return bg_contract(realm, BG_ECONOMY);
}

static inline BgFixed bg_worth(BgRealm *realm, BgGoods goods) {
    BgFixed worth = 0;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        worth += goods.of[resource] * bg_balance(realm)->resources[resource].worth;
    }
    return worth;
}
