// What earns glory once: each level of the Town Hall, and the first win over each level of camp.
#pragma once

#include "contracts/balance_tables.h"

extern const BgBalanceTable bg_milestone_rules;
extern const BgTable bg_milestones_table;

// Awards each level that the Town Hall has reached and that has earned nothing yet.
void bg_honour_town_hall(BgRealm *realm, BgPlayerId player);

BgEventHandler bg_glory_on_town_hall;
BgEventHandler bg_glory_on_battle;
