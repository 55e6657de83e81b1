#include "contracts/absence.h"

BG_DEFINE_CONTRACT(BG_ABSENCE, BG_NO_NAMES);
