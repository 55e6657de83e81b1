#include "contracts/captives.h"

BG_DEFINE_CONTRACT(BG_CAPTIVES, BG_CAPTIVES_NAMES);
