#include "contracts/policy.h"

BG_DEFINE_CONTRACT(BG_POLICY, BG_NO_NAMES);
