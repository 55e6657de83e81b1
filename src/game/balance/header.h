// Finds a file's header, below any title, and with it the separator and the order of the columns.
#pragma once

#include "game/balance/sheet.h"
#include "game/balance/values.h"

typedef enum {
    BG_UNNAMED,
    BG_READ,
    BG_REMARK, // `unit`, `note` and the like
    BG_ADDED
} BgColumnUse;

typedef struct {
    BgSheet sheet; // from the header on
    int width;
    int key;                        // the sheet's column of keys
    int columns[BG_SHEET_COLUMNS];  // the sheet's column for each of the file's, or BG_NONE
    uint8_t uses[BG_SHEET_COLUMNS]; // a BgColumnUse for each of the sheet's
} BgHeader;

// Columns may be added or left out, but not both, as that is how a misspelt one looks.
bool bg_find_header(const BgFile *file, const char *text, BgHeader *header, BgRefusal *why);

// The line of the file that has this key, or BG_NONE.
int bg_line_keyed(const BgFile *file, const char *cell);
