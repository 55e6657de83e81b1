// A stray comma, as in 2,5, splits a number and shifts the rest of its line. A spreadsheet that
// split it on opening saves the halves with any separator, under a header padded to fit.
#pragma once

#include "game/balance/header.h"

// Refuses a line that looks so, or has a cell past the header's end.
bool bg_line_is_unsplit(const BgFile *file, const BgHeader *header, const BgLine *line,
                        BgRefusal *why);
