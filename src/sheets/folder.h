// A designer's folder of files, laid over the built-in balance.
#pragma once

#include "game/balance/table.h"

// The built-in tables, overlaid by the files in `folder`; release it with free. NULL after filling
// `why` with the first flaw.
BgBalance *bg_read_balance(const char *folder, BgRefusal *why);

// The same, but fills the empty `findings` with every flaw that can be found, and with the ignored
// columns, which the caller frees. Whether the values make sense together is asked only once each
// of them has been read.
BgBalance *bg_examine_folder(const char *folder, BgFindings *findings);
