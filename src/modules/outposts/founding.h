// Putting outposts on the map, as the raids begin and as the realm grows.
#pragma once

#include "core/tables.h"

extern const BgTable bg_outpost_census;
extern const BgTable bg_outpost_founding_timers;

// Founds those that are missing, and looks again every day until the season is over.
void bg_outposts_found(BgRealm *realm);
