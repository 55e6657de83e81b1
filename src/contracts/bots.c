#include "contracts/bots.h"

BG_DEFINE_CONTRACT(BG_BOTS, BG_NO_NAMES);
