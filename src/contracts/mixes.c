#include "contracts/mixes.h"

static const BgField fields[] = {
    {BG_INT(BgTroops, of, 0, 100), .keys = &bg_troop_types, .sparse = true, .flat = true}};
const BgShape bg_mix_shape = BG_SHAPE(BgTroops, fields);

void bg_check_mixes(BgList mixes, BgFlaws *flaws) {
    for (int32_t i = 0; i < mixes.count; i++) {
        const BgTroops *mix = (const BgTroops *)mixes.items + i;
        if (bg_troops_total(*mix) == 0) {
            bg_flaw(flaws, BG_SUSPECTS(&mix->of[0], &mix->of[1], &mix->of[2]),
                    "Every troop type has the weight 0.");
        }
    }
}

BgTroops bg_troops_mixed(int32_t soldiers, BgTroops mix) {
    // Apportioning gives no share more than its weight.
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        mix.of[troop] *= BG_MAX_SOLDIERS;
    }
    BgTroops troops;
    bg_apportion(soldiers, mix.of, BG_TROOP_TYPES, troops.of);
    return troops;
}
