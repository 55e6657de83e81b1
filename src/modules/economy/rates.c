#include "modules/economy/rates.h"

#include "contracts/effects.h"
#include "contracts/settlement.h"

int32_t bg_cap_at(BgRealm *realm, BgPlayerId player, BgResource resource, int32_t level) {
    const BgResourceRule *rule = &bg_balance(realm)->resources[resource];
    BgFixed factor =
        rule->store == BG_NONE
            ? bg_effect_factor(realm, player, BG_STAT_CAP, resource)
            : bg_effect_factor_at(realm, (BgEffectQuery){player, BG_STAT_CAP, resource},
                                  rule->store, level);
    return (int32_t)bg_min(bg_base_cap(rule, level) * factor / BG_ONE, BG_MAX_STOCK);
}

int32_t bg_cap(BgRealm *realm, BgPlayerId player, BgResource resource) {
    int32_t store = bg_balance(realm)->resources[resource].store;
    int32_t level =
        store == BG_NONE ? 0 : bg_settlement(realm)->building_level(realm, player, store);
    return bg_cap_at(realm, player, resource, level);
}

BgFixed bg_yield_at(BgRealm *realm, BgPlayerId player, BgJob job, int32_t level) {
    const BgBalance *balance = bg_balance(realm);
    const BgJobRule *rule = &balance->jobs[job];
    BgFixed bonus = balance->constants.yield_per_level * bg_max(level - 1, 0);
    BgFixed factor = bg_effect_factor_at(realm, (BgEffectQuery){player, BG_STAT_YIELD, job},
                                         rule->building, level);
    return bg_scale_down(bg_scale_down(rule->yield, BG_ONE + bonus), factor);
}
