#include "modules/economy/rates.h"

#include "contracts/settlement.h"

int32_t bg_cap_at(BgRealm *realm, BgResource resource, int32_t level) {
    const BgResourceRule *rule = &bg_balance(realm)->resources[resource];
    return (int32_t)bg_min(bg_compound(rule->cap, rule->cap_growth, level), BG_MAX_STOCK);
}

int32_t bg_cap(BgRealm *realm, BgPlayerId player, BgResource resource) {
    int32_t store = bg_balance(realm)->resources[resource].store;
    int32_t level =
        store == BG_NONE ? 0 : bg_settlement(realm)->building_level(realm, player, store);
    return bg_cap_at(realm, resource, level);
}

BgFixed bg_yield_at(BgRealm *realm, BgJob job, int32_t level) {
    const BgBalance *balance = bg_balance(realm);
    BgFixed bonus = balance->constants.yield_per_level * bg_max(level - 1, 0);
    return bg_scale_down(balance->jobs[job].yield, BG_ONE + bonus);
}
