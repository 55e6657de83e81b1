// People on their way to Army and back.
#pragma once

#include "core/ids.h"

bool bg_recruits_take(BgRealm *realm, BgPlayerId player, int32_t soldiers, int32_t *people);
void bg_recruits_trained(BgRealm *realm, BgPlayerId player, int32_t people);
void bg_recruits_released(BgRealm *realm, BgPlayerId player, int32_t people);
void bg_soldiers_dismissed(BgRealm *realm, BgPlayerId player, int32_t soldiers);
BgTime bg_regrowth(BgRealm *realm, BgPlayerId player, int32_t soldiers);
