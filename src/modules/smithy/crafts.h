// The queue of crafts. The effects' sources are the only record of what a town has learned.
#pragma once

#include "contracts/smithy.h"

extern const BgTable bg_craft_orders_table;
extern const BgTable bg_craft_timers;
extern const BgSmithy bg_smithy_contract;

// A craft, as the argument of `craft` and as a member of its order.
extern const BgShape bg_craft_shape;

bool bg_can_craft(BgRealm *realm, BgPlayerId player, int32_t craft);
bool bg_order_craft(BgRealm *realm, BgPlayerId player, int32_t craft, BgOrderId *order);

bool bg_crafts_mend(BgRealm *realm, BgPlayerId player);
bool bg_crafts_check(BgRealm *realm, BgPlayerId owner);
