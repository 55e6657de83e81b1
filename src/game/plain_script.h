// A Script that needs no Unicode tables, for programs that register none of their own. It knows
// the letter case of Latin and Russian and the commonest joining marks, and no look-alikes.
#pragma once

#include "contracts/script.h"

extern const BgScript bg_plain_script;
