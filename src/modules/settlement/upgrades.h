// The queue of upgrades.
#pragma once

#include "contracts/settlement.h"

extern const BgTable bg_upgrades_table;
extern const BgTable bg_upgrade_timers;

// Refuses a building that has an order.
bool bg_has_no_order(BgRealm *realm, const BgBuilding *building);

bool bg_can_upgrade(BgRealm *realm, BgPlayerId player, BgBuildingId building);
bool bg_upgrade(BgRealm *realm, BgPlayerId player, BgBuildingId building, BgOrderId *order);
bool bg_set_level(BgRealm *realm, BgPlayerId player, BgBuildingId building, int32_t level);

int bg_upgrades_list(BgRealm *realm, BgPlayerId player, BgOrder *orders);
bool bg_upgrades_has(BgRealm *realm, BgPlayerId player, BgOrderId order);
bool bg_upgrades_cancel(BgRealm *realm, BgPlayerId player, BgOrderId order, BgReceipt *refund);
bool bg_upgrades_hurry(BgRealm *realm, BgPlayerId player, BgOrderId order, BgTime *done_at);
bool bg_upgrades_check(BgRealm *realm, BgPlayerId player);
