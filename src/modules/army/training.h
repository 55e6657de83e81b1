// The queue that turns recruits into soldiers.
#pragma once

#include "contracts/army.h"

extern const BgTable bg_training_table;
extern const BgTable bg_training_timers;

// What the queue holds, counted as soldiers and as people.
int32_t bg_training_soldiers(BgRealm *realm, BgPlayerId player);
int32_t bg_training_people(BgRealm *realm, BgPlayerId player);

BgDrill bg_drill_at(BgRealm *realm, int32_t barracks_level);
BgTrainingCost bg_training_cost(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t count);
bool bg_train(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t count, BgOrderId *order);

int bg_training_list(BgRealm *realm, BgPlayerId player, BgOrder *orders);
bool bg_training_has(BgRealm *realm, BgPlayerId player, BgOrderId order);
bool bg_training_cancel(BgRealm *realm, BgPlayerId player, BgOrderId order, BgReceipt *refund);
bool bg_training_hurry(BgRealm *realm, BgPlayerId player, BgOrderId order, BgTime *done_at);
bool bg_training_check(BgRealm *realm, BgPlayerId player);
