#include "contracts/economy.h"

BG_DEFINE_CONTRACT(BG_ECONOMY, BG_ECONOMY_NAMES);
