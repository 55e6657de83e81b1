#include "contracts/army.h"

BG_DEFINE_CONTRACT(BG_ARMY, BG_ARMY_NAMES);
