#include "contracts/world.h"

BG_DEFINE_CONTRACT(BG_WORLD, BG_WORLD_NAMES);
