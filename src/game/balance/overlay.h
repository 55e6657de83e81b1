// A designer's files, laid over the built-in balance.
#pragma once

#include "game/balance/table.h"

typedef struct {
    BgDraft draft;
    BgFindings *findings;
    const char **names; // what the designer calls each file that was laid, by its position
} BgOverlay;

// Lays its files with bg_overlay_file, and adds flaws of its own. False if memory ran out.
typedef bool BgOverlayReader(BgOverlay *overlay, const void *source);

// Release the balance with free. NULL after filling the empty `findings` with every flaw that can
// be found. Whether the values make sense together is asked only once each of them has been read.
BgBalance *bg_overlay_built_in(BgOverlayReader *read, const void *source, BgFindings *findings);

// `name` must last as long as the overlay.
void bg_overlay_file(BgOverlay *overlay, const BgFile *file, const char *name, const char *text);

// Lists the files that there are. Returns false.
bool bg_refuse_unknown_file(const BgBalance *balance, const char *name, BgRefusal *why);

typedef struct {
    const char *name; // with its ending or without
    const char *csv;  // UTF-8
} BgTableText;

// The built-in balance as changed by those files. NULL after filling `why` with the first flaw.
BgBalance *bg_balance_of_texts(const BgTableText *texts, size_t count, BgRefusal *why);
