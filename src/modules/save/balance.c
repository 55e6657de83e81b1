#include "modules/save/balance.h"

#include "contracts/balance_tables.h"

static const BgField constant_fields[] = {
    {BG_INT(BgConstants, restart_days, 0, 365)},
};
static const BgShape constant_shape = BG_SHAPE(BgConstants, constant_fields);

static const BgBalanceTable tables[] = {
    {BG_CONSTANTS, &constant_shape, BG_SHARED(constants)},
};

const BgExtension bg_save_balance[] = {BG_EXTEND(bg_balance_tables, tables), {0}};
