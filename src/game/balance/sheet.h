// CSV text as lines of cells.
#pragma once

#include "core/buffer.h"
#include "core/refusal.h"

#define BG_SHEET_COLUMNS 256

typedef struct {
    const char *text; // UTF-8
    size_t size;
    char separator;
    int first_line; // the number of the line that the text starts with
} BgSheet;

typedef struct {
    int number; // as a spreadsheet counts rows, from 1
    int count;
    size_t starts[BG_SHEET_COLUMNS];
    BgBuffer text;
} BgLine;

// Without the spaces around it; "" past the line's end.
const char *bg_cell(const BgLine *line, int column);

// Returns false to stop.
typedef bool BgLineReader(void *context, const BgLine *line);

// Hands over each line that has something in it. False if `read` stopped, or after filling `why`.
bool bg_sheet_read(BgSheet sheet, BgLineReader *read, void *context, BgRefusal *why);

// The sheet from its next line of text on, whatever quotation marks the first has.
BgSheet bg_sheet_rest(BgSheet sheet);

// Puts "line 3, column B (name): " before a refusal. `name` may be "". Returns false.
bool bg_refusal_at(BgRefusal *why, int line, int column, const char *name);
