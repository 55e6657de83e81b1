// The glory of each player by source, and of each Circle.
#pragma once

#include "contracts/glory.h"

extern const BgTable bg_player_glory_table;
extern const BgTable bg_circle_glory_table;

extern const BgGlory bg_glory_contract;

BgEventHandler bg_forget_circle_glory;

bool bg_glory_check(BgRealm *realm, BgPlayerId owner);
