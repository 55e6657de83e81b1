// The numbers of outposts: their keys of constants.csv, and outposts.csv.
#pragma once

#include "contracts/balance_tables.h"
#include "contracts/objective_forms.h"

extern const BgNames bg_outpost_kinds;

typedef struct {
    int32_t towns_per_outpost;
    int32_t least_outposts;
    int32_t outpost_horde_first;
    int32_t outpost_horde_last;
    int32_t outpost_horde_return_hours;
    int32_t outpost_warning_hours;
    int32_t outpost_raid_hours;
    int32_t outpost_raid_warning_hours;
    BgFixed outpost_raid_share;
    BgFixed outpost_glory_per_hour;
    int32_t outpost_wall;
    int32_t outpost_wall_goods;
    BgFixed outpost_wall_growth;
    int32_t outpost_shelter_tiles;
} BgOutpostRules;

const BgOutpostRules *bg_outpost_rules(BgRealm *realm);

// That share of what the Horde keeps in such an outpost today. Nobody once the season is over.
BgTroops bg_horde_at_outpost(BgRealm *realm, BgOutpostKind kind, BgFixed share);

// The goods that raise a wall from that level to the next.
int32_t bg_outpost_wall_price(BgRealm *realm, int32_t level);

extern const BgExtension bg_outposts_balance[];
