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

static const BgBalanceTable tables[] = {{BG_CONSTANTS, &constant_shape, BG_SHARED(constants)}};

const BgExtension bg_treaties_balance[] = {BG_EXTEND(bg_balance_tables, tables), {0}};
