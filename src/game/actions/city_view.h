// The `city` view, and the names that other views show.
#pragma once

#include "contracts/city_form.h"

extern const BgShape bg_city_shape;

// Each gives "" for none. The first returns whether the name is a neighbour's.
bool bg_copy_name(BgRealm *realm, BgPlayerId player, char name[BG_NAME_SIZE]);
void bg_copy_circle_name(BgRealm *realm, BgCircleId circle, char name[BG_NAME_SIZE]);
