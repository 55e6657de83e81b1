// Neighbours' names: a given name and a byname, which keeps them clear of those people choose.
#pragma once

#include "core/players.h"

// Different for each `turn`.
void bg_neighbour_name(uint64_t seed, int32_t turn, char name[BG_NAME_SIZE]);

// For a Circle; likewise.
void bg_fellowship_name(int32_t turn, char name[BG_NAME_SIZE]);
