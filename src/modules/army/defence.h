// What defending a city costs, and the wounded. Their rows have as id the time that they heal.
#pragma once

#include "contracts/army.h"

extern const BgTable bg_wounded_table;
extern const BgTable bg_healing_timers;

// Of soldiers who fell in a defence and have left their ranks: takes in the wounded, and returns
// them.
BgTroops bg_defence_nurse(BgRealm *realm, BgPlayerId player, BgTroops losses);

bool bg_defence_lose(BgRealm *realm, BgPlayerId player, BgTroops losses, BgTroops *wounded);
bool bg_defence_lose_share(BgRealm *realm, BgPlayerId player, BgFixed share, BgTroops *wounded);
BgTime bg_defence_healed_at(BgRealm *realm, BgPlayerId player);
bool bg_defence_check(BgRealm *realm, BgPlayerId player);
