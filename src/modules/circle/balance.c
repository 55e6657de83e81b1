#include "modules/circle/balance.h"

#include "contracts/balance_tables.h"

static const BgField constant_fields[] = {
    {BG_INT(BgConstants, circle_size, 1, 200)},
    {BG_INT(BgConstants, circle_applicants, 1, 200)},
    {BG_INT(BgConstants, expelled_hours, 0, BG_MAX_HOURS)},
};
static const BgShape constant_shape = BG_SHAPE(BgConstants, constant_fields);

static const BgBalanceTable tables[] = {
    {BG_CONSTANTS, &constant_shape, BG_SHARED(constants)},
};

const BgExtension bg_circle_balance[] = {BG_EXTEND(bg_balance_tables, tables), {0}};
