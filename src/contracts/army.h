// Army: where each of a city's soldiers is, and the queue that trains more.
#pragma once

#include "contracts/orders.h"

typedef struct {
    BgTroops free;
    BgTroops garrison;
    BgTroops marching;
    BgTroops wounded;
} BgForces;

// Since the city began, in soldiers.
typedef struct {
    int64_t granted; // the kit, and what add_troops gave
    int64_t fallen;
    int64_t trained[BG_TROOP_TYPES];
} BgArmyTotals;

typedef struct {
    BgGoods price;
    BgTime seconds;
} BgTrainingCost;

// What Barracks of some level do.
typedef struct {
    int32_t trains; // a set of troop types
    BgFixed cut;    // the share taken off training's time
} BgDrill;

typedef struct {
    BgForces (*troops)(BgRealm *realm, BgPlayerId player);
    // Those who have stood in the garrison for long enough to get BG_STAT_GARRISON.
    BgTroops (*seasoned)(BgRealm *realm, BgPlayerId player);
    int32_t (*troops_in_marches)(BgRealm *realm, BgPlayerId player);
    // The people in the training queue.
    int32_t (*recruits)(BgRealm *realm, BgPlayerId player);
    // When the next of the wounded are free again, or BG_NEVER.
    BgTime (*healed_at)(BgRealm *realm, BgPlayerId player);
    BgArmyTotals (*totals)(BgRealm *realm, BgPlayerId player);

    BgDrill (*drill_at)(BgRealm *realm, int32_t barracks_level);
    BgTrainingCost (*training_cost)(BgRealm *realm, BgPlayerId player, BgTroop troop,
                                    int32_t count);
    bool (*train)(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t count,
                  BgOrderId *order);
    bool (*dismiss)(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t count);
    // `count` is the garrison's new total.
    bool (*set_garrison)(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t count);
    // Free soldiers, as new people.
    bool (*add_troops)(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t count);

    // Free soldiers and the garrison share the losses; some of those are only `wounded`.
    bool (*lose_defenders)(BgRealm *realm, BgPlayerId player, BgTroops losses, BgTroops *wounded);
    // The same, for a share of each type, rounded down.
    bool (*lose_fraction)(BgRealm *realm, BgPlayerId player, BgFixed share, BgTroops *wounded);

    // All or nothing. Each march of a player needs a higher id than the one before.
    bool (*take_for_march)(BgRealm *realm, BgPlayerId player, BgMarchId march, BgTroops troops);
    bool (*march_units)(BgRealm *realm, BgPlayerId player, BgMarchId march, BgTroops *troops);
    bool (*lose_on_march)(BgRealm *realm, BgPlayerId player, BgMarchId march, BgTroops losses);
    // The same for a march that defends another city: some are only `wounded`, and heal at home.
    bool (*lose_guests)(BgRealm *realm, BgPlayerId player, BgMarchId march, BgTroops losses,
                        BgTroops *wounded);
    // Ends the march. The survivors are free, and the rest have fallen.
    bool (*return_units)(BgRealm *realm, BgPlayerId player, BgMarchId march, BgTroops survivors);

    BgOrders orders;
} BgArmy;

#define BG_ARMY_NAMES(X) \
    X(CODE, BG_TOO_MANY_SOLDIERS, "too_many_soldiers", 409) \
    X(CODE, BG_BARRACKS_TOO_LOW, "barracks_too_low", 409) \
    X(CODE, BG_NOT_ENOUGH_TROOPS, "not_enough_troops", 409) \
    X(CODE, BG_NO_TROOPS, "no_troops", 400) \
    X(CODE, BG_UNKNOWN_MARCH, "unknown_march", 404) \
    X(CODE, BG_MARCH_REUSED, "march_reused", 409) \
    X(CODE, BG_UNDER_ATTACK, "under_attack", 409) \
    X(EVENT, BG_TROOPS_CHANGED, "troops_changed", bg_nothing) \
    X(COUNTER, BG_MARCH_IDS, "march", 4)
BG_DECLARE_CONTRACT(BG_ARMY, BG_ARMY_NAMES);

static inline const BgArmy *bg_army(BgRealm *realm) {
    return bg_contract(realm, BG_ARMY);
}

static inline int32_t bg_forces_total(BgForces forces) {
    return bg_troops_total(forces.free) + bg_troops_total(forces.garrison) +
           bg_troops_total(forces.marching) + bg_troops_total(forces.wounded);
}
