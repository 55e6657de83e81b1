#include "modules/world/balance.h"

#include "contracts/balance_tables.h"
#include "contracts/world.h"

static const BgField constant_fields[] = {
    {BG_INT(BgConstants, plot_side, BG_MIN_PLOT, BG_MAX_PLOT)},
    {BG_INT(BgConstants, home_camp_tiles, 2, 10)},
    {BG_SHARE(BgConstants, both_deposits_share)},
    {BG_SHARE(BgConstants, camp_density)},
    {BG_SHARE(BgConstants, node_density)},
    {BG_INT(BgConstants, tired_after_minutes, 0, 100000)},
    {BG_INT(BgConstants, camp_bandits, 1, BG_MAX_SOLDIERS)},
    {BG_HUNDREDTHS(BgConstants, camp_growth, 100, 1000)},
    {BG_INT(BgConstants, camp_return_minutes, 1, 100000)},
    {BG_INT(BgConstants, loot_per_bandit, 0, 10000)},
    {BG_INT(BgConstants, crystals_per_camp_level, 0, 10000)},
    {BG_INT(BgConstants, node_min, 1, BG_MAX_AMOUNT)},
    {BG_INT(BgConstants, node_max, 1, BG_MAX_AMOUNT)},
    {BG_INT(BgConstants, gather_hours, 1, BG_MAX_HOURS)},
    {BG_INT(BgConstants, node_refill_hours, 1, BG_MAX_HOURS)},
    {BG_SHARE(BgConstants, plunder_share)},
    {BG_SHARE(BgConstants, plunder_safe_share)},
    {BG_INT(BgConstants, attack_warning_minutes, 0, 100000)},
    {BG_INT(BgConstants, rally_hours, 1, 48)},
    {BG_INT(BgConstants, rally_joiners, 1, BG_MAX_RALLY - 1)},
};
static const BgShape constant_shape = BG_SHAPE(BgConstants, constant_fields);

static void check_weights(const BgBalance *balance, BgFlaws *flaws) {
    int32_t camps = 0;
    for (int level = 0; level < BG_MAX_LEVEL; level++) {
        camps += balance->levels[level].camp_weight;
    }
    if (camps == 0) {
        bg_flaw(flaws, BG_SUSPECTS(&balance->levels->camp_weight), "Every camp_weight is 0.");
    }
    int32_t bandits = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        bandits += balance->troops[troop].camp_weight;
    }
    if (bandits == 0) {
        bg_flaw(flaws, BG_SUSPECTS(&balance->troops->camp_weight), "Every camp_weight is 0.");
    }
}

static void check(const BgBalance *balance, BgFlaws *flaws) {
    const BgConstants *all = &balance->constants;
    bg_check_percents(&all->camp_growth, flaws);
    if (all->node_min > all->node_max) {
        bg_flaw(flaws, BG_SUSPECTS(&all->node_min, &all->node_max), "node_min is above node_max.");
    }
    if (bg_compound(all->camp_bandits, all->camp_growth, BG_MAX_LEVEL - 1) > BG_MAX_SOLDIERS) {
        bg_flaw(flaws, BG_SUSPECTS(&all->camp_growth, &all->camp_bandits),
                "camp_bandits and camp_growth make a camp of more than %d.", BG_MAX_SOLDIERS);
    }
    check_weights(balance, flaws);
}

static const BgBalanceTable tables[] = {
    {BG_CONSTANTS, &constant_shape, BG_SHARED(constants), .check = check},
};

const BgExtension bg_world_balance[] = {BG_EXTEND(bg_balance_tables, tables), {0}};
