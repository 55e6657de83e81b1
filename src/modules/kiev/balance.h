// The numbers of the siege: its keys of constants.csv, kiev.csv and regiments.csv.
#pragma once

#include "contracts/balance_tables.h"
#include "contracts/objective_forms.h"

typedef struct {
    int32_t kiev_visited_days;
    BgFixed kiev_holds_share;
    BgFixed kiev_regiment_towns;
    BgFixed kiev_guard_share;
    BgFixed kiev_guard_towns;
    BgFixed kiev_glory_per_foe;
    BgFixed kiev_glory_per_good;
} BgKievRules;

// What a town of some Town Hall level adds to the siege.
typedef struct {
    int32_t host;
    int32_t goods;
} BgKievLevy;

extern const BgNames bg_regiment_kinds;

const BgKievRules *bg_kiev_rules(BgRealm *realm);
BgKievLevy bg_kiev_levy(BgRealm *realm, int32_t town_hall_level);
BgTroops bg_regiment_mix(BgRealm *realm, BgRegimentKind kind);

extern const BgExtension bg_kiev_balance[];
