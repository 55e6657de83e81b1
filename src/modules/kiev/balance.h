// The numbers of the siege: its keys of constants.csv and regiments.csv.
#pragma once

#include "contracts/balance_tables.h"
#include "contracts/objective_forms.h"

typedef struct {
    int32_t kiev_visited_days;
    int32_t kiev_town_hall_level;
    BgFixed kiev_host_per_person;
    BgFixed kiev_goods_per_person;
    BgFixed kiev_holds_share;
    BgFixed kiev_regiment_towns;
    BgFixed kiev_guard_share;
    BgFixed kiev_guard_towns;
    BgFixed kiev_glory_per_foe;
    BgFixed kiev_glory_per_good;
} BgKievRules;

extern const BgNames bg_regiment_kinds;

const BgKievRules *bg_kiev_rules(BgRealm *realm);
BgTroops bg_regiment_mix(BgRealm *realm, BgRegimentKind kind);

extern const BgExtension bg_kiev_balance[];
