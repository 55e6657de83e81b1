// The module's part of the balance: raids.csv, and its keys in constants.csv.
#pragma once

#include "contracts/balance.h"

typedef struct {
    int32_t raid_every_hours;
    int32_t raid_spread_hours;
    int32_t raid_warning_hours;
    int32_t raid_spares_days;
    int32_t raid_road_tiles;
    BgFixed raid_growth;
    int32_t raid_spoils_per_raider;
    BgFixed tribute_rise;
    BgFixed captives_share;
    int32_t captives_hours;
    BgFixed captives_guard_share;
    BgFixed rescue_glory_share;
    int32_t rescue_glory_per_week;
} BgHordeRules;

// Of the first raid on a Town Hall of one level.
typedef struct {
    BgTroops troops;
    BgGoods tribute;
    int32_t glory;
} BgRaidRule;

const BgHordeRules *bg_horde_rules(BgRealm *realm);
const BgRaidRule *bg_raid_rule(BgRealm *realm, int32_t town_hall_level);

extern const BgExtension bg_horde_balance[];
