#include "modules/army/balance.h"

#include "contracts/balance_tables.h"
#include "contracts/queue.h"

static const BgField constant_fields[] = {
    {BG_INT(BgConstants, training_queue, 1, BG_MAX_QUEUE)},
    {BG_HUNDREDTHS(BgConstants, training_cut_per_level, 0, 11)},
    {BG_SHARE(BgConstants, wounded_share)},
    {BG_INT(BgConstants, wounded_hours, 1, BG_MAX_HOURS)},
};
static const BgShape constant_shape = BG_SHAPE(BgConstants, constant_fields);

static const BgField troop_fields[] = {
    {BG_INT(BgTroopRule, strength, 1, 1000)},
    {BG_ENUM_OR_NONE(BgTroopRule, beats, bg_troop_types)},
    {BG_BOOL(BgTroopRule, breaks_walls)},
    {BG_INT(BgTroopRule, seconds_per_tile, 1, BG_HOUR)},
    {BG_INT(BgTroopRule, carries, 0, 10000)},
    {BG_INT(BgTroopRule, training_seconds, 1, BG_DAY)},
    {BG_LEVEL(BgTroopRule, barracks_level)},
    {BG_GOODS_COLUMNS(BgTroopRule, price)},
    {BG_INT(BgTroopRule, kit, 0, BG_MAX_SOLDIERS / BG_TROOP_TYPES)},
    {BG_INT(BgTroopRule, camp_weight, 0, 100)},
};
static const BgShape troop_shape = BG_SHAPE(BgTroopRule, troop_fields);

static void check_prices(const BgBalance *balance, BgFlaws *flaws) {
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
            bg_check_price(balance, bg_troop_types.names[troop],
                           &balance->troops[troop].price.of[resource], resource, flaws);
        }
    }
}

static const BgBalanceTable tables[] = {
    {BG_CONSTANTS, &constant_shape, BG_SHARED(constants)},
    {BG_KEYED_TABLE, &troop_shape, "troops", "troop", &bg_troop_types, BG_SHARED(troops),
     .check_design = check_prices},
};

const BgExtension bg_army_balance[] = {BG_EXTEND(bg_balance_tables, tables), {0}};
