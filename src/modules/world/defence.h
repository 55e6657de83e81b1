// What a battle does to a city and to the guests who defend it.
#pragma once

#include "contracts/world.h"

// A city may have raised troops since its guests came. The latest go home until the rest fit in
// one side of a battle.
void bg_defence_make_room(BgRealm *realm, BgPlayerId host);

// Shares the losses among the defenders' owners, takes the loot, and tells each of them. With
// `in_secret`, the rankings will show nothing of the defenders.
bool bg_defence_suffer(BgRealm *realm, const BgFightNews *fight, bool in_secret);
