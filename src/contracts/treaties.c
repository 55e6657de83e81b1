#include "contracts/treaties.h"

BG_DEFINE_CONTRACT(BG_TREATIES, BG_TREATIES_NAMES);
