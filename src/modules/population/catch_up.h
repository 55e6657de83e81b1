// Bringing a city up to the present, and the presence that keeps it awake.
#pragma once

#include "contracts/population.h"

void bg_catch_up(BgRealm *realm, BgPlayerId player);
BgRollCall bg_roll_call(BgRealm *realm, BgPlayerId player);
void bg_conceal_dead(BgRealm *realm, BgPlayerId player, int32_t soldiers);
bool bg_presence_is_due(BgRealm *realm, BgPlayerId player);
void bg_note_presence(BgRealm *realm, BgPlayerId player);
