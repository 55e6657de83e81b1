// A designer's folder of files, laid over the built-in balance.
#pragma once

#include "game/balance/flaws.h"

// Like bg_read_balance, but adds to the empty `flaws` all that can be found. Whether the values
// make sense together is asked only once each of them has been read.
BgBalance *bg_examine_folder(const char *folder, BgFlaws *flaws);
