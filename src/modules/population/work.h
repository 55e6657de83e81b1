// Who works at what.
#pragma once

#include "contracts/population.h"

int32_t bg_work_set(BgRealm *realm, BgPlayerId player, BgJob job, int32_t count);
int32_t bg_work_fill(BgRealm *realm, BgPlayerId player);
void bg_work_places_changed(BgRealm *realm, BgPlayerId player, BgJob job, int32_t gained);
void bg_work_free_for(BgRealm *realm, BgPlayerId player, int32_t soldiers);
bool bg_work_can_have_smiths(BgRealm *realm, BgPlayerId player, int32_t smiths);
bool bg_work_set_smiths(BgRealm *realm, BgPlayerId player, int32_t smiths);

// Takes workers from their jobs, farmers last, until so many are idle or only smiths are left.
void bg_work_make_idle(BgRealm *realm, BgPlayerId player, int64_t idle_needed);
