// What a story must be for a bogatyr to ride it to an end.
#pragma once

#include "contracts/balance_tables.h"

void bg_check_stories(const BgBalance *balance, BgFlaws *flaws);
