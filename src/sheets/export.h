// The balance's files, as a designer's spreadsheet opens them.
#pragma once

#include "game/balance/values.h"

typedef enum {
    BG_IN_ENGLISH, // commas and decimal points
    BG_IN_RUSSIAN  // semicolons and decimal commas
} BgSheetLanguage;

// Replaces `out` by the built-in file of that name, notes and all.
bool bg_built_in_file(const BgFile *file, BgSheetLanguage language, BgBuffer *out, BgRefusal *why);

// Replaces `out` by the file's own values, with no notes.
bool bg_export_file(const BgFile *file, BgSheetLanguage language, BgBuffer *out, BgRefusal *why);
