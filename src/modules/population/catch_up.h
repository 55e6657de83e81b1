// Bringing a city up to the present, and the presence that keeps it awake.
#pragma once

#include "contracts/population.h"

void bg_catch_up(BgRealm *realm, BgPlayerId player);
BgRollCall bg_roll_call(BgRealm *realm, BgPlayerId player);
void bg_conceal_dead(BgRealm *realm, BgPlayerId player, int32_t soldiers);
bool bg_presence_is_due(BgRealm *realm, BgPlayerId player);
void bg_note_presence(BgRealm *realm, BgPlayerId player);
BgTime bg_last_seen(BgRealm *realm, BgPlayerId player);
bool bg_is_asleep(BgRealm *realm, BgPlayerId player);
void bg_put_to_sleep(BgRealm *realm, BgPlayerId player);
void bg_wake(BgRealm *realm, BgPlayerId player, BgTime slept_from);
