// The balances that tests play with.
#pragma once

#include "contracts/balance.h"

// As the game ships.
BgBalance shipped_balance(void);

// The same, but with round yields and rates of gathering. Worked examples are reckoned in these, so
// tuning the game's pace leaves them alone.
BgBalance example_balance(void);
