// Who works at what.
#pragma once

#include "contracts/population.h"

int32_t bg_work_set(BgRealm *realm, BgPlayerId player, BgJob job, int32_t count);
int32_t bg_work_fill(BgRealm *realm, BgPlayerId player);
void bg_work_places_changed(BgRealm *realm, BgPlayerId player, BgJob job, int32_t gained);
void bg_work_free_for(BgRealm *realm, BgPlayerId player, int32_t soldiers);
