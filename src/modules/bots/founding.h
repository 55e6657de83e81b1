// Founding neighbours, each at the strength of its rank.
#pragma once

#include "core/registry.h"

extern const BgTable bg_census_table;
BgEventHandler bg_on_new_game;
BgEventHandler bg_on_load;

bool bg_take_census(BgRealm *realm);
