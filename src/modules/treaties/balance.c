#include "modules/treaties/balance.h"

#include "contracts/balance_tables.h"

static const BgField constant_fields[] = {
    {BG_INT(BgConstants, protection_hours, 0, BG_MAX_HOURS)},
    {BG_INT(BgConstants, truce_hours, 0, BG_MAX_HOURS)},
    {BG_INT(BgConstants, grudge_hours, 0, BG_MAX_HOURS)},
    {BG_LEVEL(BgConstants, size_gap_levels)},
    {BG_SHARE(BgConstants, scout_share)},
    {BG_LEVEL(BgConstants, aid_town_hall_level)},
    {BG_INT(BgConstants, rivals_kept, 1, 1000)},
};
static const BgShape constant_shape = BG_SHAPE(BgConstants, constant_fields);

static const BgField rule_fields[] = {
    {BG_INT(BgTreatyRules, defeat_hours, 0, BG_MAX_HOURS)},
    {BG_HUNDREDTHS(BgTreatyRules, person_worth, 0, 1000000)},
    {BG_INT(BgTreatyRules, truce_again_days, 0, 365)},
    {BG_INT(BgTreatyRules, plunder_hours, 0, BG_MAX_HOURS)},
    {BG_HUNDREDTHS(BgTreatyRules, plunder_limit, 100, 10000)},
    {BG_INT(BgTreatyRules, newcomer_season_parts, 1, 100)},
};
static const BgShape rule_shape = BG_SHAPE(BgTreatyRules, rule_fields);

static const BgBalanceTable tables[] = {{BG_CONSTANTS, &constant_shape, BG_SHARED(constants)},
                                        {BG_CONSTANTS, &rule_shape}};

const BgTreatyRules *bg_treaty_rules(BgRealm *realm) {
    return bg_lines(bg_balance(realm), &tables[1]).items;
}

const BgExtension bg_treaties_balance[] = {BG_EXTEND(bg_balance_tables, tables), {0}};
