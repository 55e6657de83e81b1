#include "contracts/script.h"

BG_DEFINE_CONTRACT(BG_SCRIPT, BG_NO_NAMES);
