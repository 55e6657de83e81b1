#include "contracts/rankings.h"

BG_DEFINE_CONTRACT(BG_RANKINGS, BG_NO_NAMES);
BG_DEFINE_EXTENSION_POINT(bg_measures);
