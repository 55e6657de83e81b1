// What a balance must satisfy beyond the range of each number.
#pragma once

#include "core/contracts/balance.h"

bool bg_balance_makes_sense(const BgBalance *balance, BgRefusal *why);
