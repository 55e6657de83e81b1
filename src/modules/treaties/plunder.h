// How much may be taken from a city, and which defeats bring a truce.
#pragma once

#include "contracts/treaties.h"

extern const BgTable bg_plunder_table;

BgGoods bg_yields(BgRealm *realm, BgPlayerId city, BgGoods exposed);
BgGoods bg_may_take(BgRealm *realm, BgPlayerId player, BgPlayerId city, BgGoods exposed);
void bg_city_attacked(BgRealm *realm, const BgFightNews *fight, BgGoods exposed, BgTroops dead);
