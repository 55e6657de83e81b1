#include "contracts/rankings.h"

BG_DEFINE_CONTRACT(BG_RANKINGS, BG_NO_NAMES);
