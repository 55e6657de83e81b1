#pragma once

#include "contracts/balance.h"

// The built-in balance, as it would be with the Chapel wired in and its file in balance/.
BgBalance balance_with_chapel(void);
