// What the leader and the elders may do.
#pragma once

#include "contracts/circle.h"

int32_t bg_circle_powers(BgRealm *realm, BgPlayerId officer);
int32_t bg_circle_powers_over(BgRealm *realm, BgPlayerId officer, BgPlayerId player);

bool bg_circle_admit(BgRealm *realm, BgPlayerId officer, BgPlayerId player);
bool bg_circle_decline(BgRealm *realm, BgPlayerId officer, BgPlayerId player);
bool bg_circle_expel(BgRealm *realm, BgPlayerId officer, BgPlayerId player);
bool bg_circle_set_role(BgRealm *realm, BgPlayerId officer, BgPlayerId player, BgRole role);
bool bg_circle_set_open(BgRealm *realm, BgPlayerId officer, bool open);
