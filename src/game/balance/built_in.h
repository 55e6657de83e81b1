// The files that the build put into the binary.
#pragma once

#include "core/buffer.h"
#include "game/balance/schema.h"

typedef enum {
    BG_IN_ENGLISH, // commas and decimal points
    BG_IN_RUSSIAN  // semicolons and decimal commas
} BgSheetLanguage;

// Replaces `out` by the file, notes and all, as a spreadsheet in that language opens it.
bool bg_built_in_file(const BgField *file, BgSheetLanguage language, BgBuffer *out, BgRefusal *why);
