// Which cells of a city are free.
#pragma once

#include "contracts/settlement.h"

// The city's first building but `except` that shares a cell with `wanted`, or NULL.
const BgBuilding *bg_in_the_way(BgRealm *realm, BgPlayerId player, const BgBuilding *wanted,
                                const BgBuilding *except);

// Refuses cells that are off the grid, or taken by any building but `except`.
bool bg_cells_are_free(BgRealm *realm, BgPlayerId player, const BgBuilding *wanted,
                       const BgBuilding *except);

bool bg_find_place(BgRealm *realm, BgPlayerId player, BgBuildingType type, BgPoint *corner);
