#include "modules/population/balance.h"

#include "contracts/balance_tables.h"

static const BgField constant_fields[] = {
    {BG_RATE(BgConstants, growth_per_hour)},
    {BG_RATE(BgConstants, food_per_civilian)},
    {BG_RATE(BgConstants, food_per_recruit)},
    {BG_RATE(BgConstants, food_per_soldier)},
    {BG_RATE(BgConstants, food_per_wounded)},
    {BG_SHARE(BgConstants, famine_production)},
    {BG_BOOL(BgConstants, reserve_may_work)},
    {BG_INT(BgConstants, max_offline_hours, 1, BG_MAX_HOURS)},
    {BG_INT(BgConstants, famine_history_hours, 1, BG_MAX_HOURS)},
    {BG_INT(BgConstants, presence_minutes, 1, 60)},
    {BG_INT(BgConstants, people_per_soldier, 1, 20)},
    {BG_INT(BgConstants, start_civilians, 0, 100000)},
};
static const BgShape constant_shape = BG_SHAPE(BgConstants, constant_fields);

static const BgBalanceTable tables[] = {
    {BG_CONSTANTS, &constant_shape, BG_SHARED(constants)},
};

const BgExtension bg_population_balance[] = {BG_EXTEND(bg_balance_tables, tables), {0}};
