#include "modules/absence/balance.h"

#include "contracts/balance_tables.h"

static const BgField constant_fields[] = {
    {BG_INT(BgConstants, absence_minutes, 15, 10080)},
};
static const BgShape constant_shape = BG_SHAPE(BgConstants, constant_fields);

static const BgBalanceTable tables[] = {
    {BG_CONSTANTS, &constant_shape, BG_SHARED(constants)},
};

const BgExtension bg_absence_balance[] = {BG_EXTEND(bg_balance_tables, tables), {0}};
