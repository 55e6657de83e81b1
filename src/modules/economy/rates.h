// Caps and yields, which follow from the levels of buildings.
#pragma once

#include "contracts/economy.h"

int32_t bg_cap(BgRealm *realm, BgPlayerId player, BgResource resource);
int32_t bg_cap_at(BgRealm *realm, BgPlayerId player, BgResource resource, int32_t level);
BgFixed bg_yield_at(BgRealm *realm, BgPlayerId player, BgJob job, int32_t level);
