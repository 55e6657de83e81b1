// A CSV file as lines of cells.
#pragma once

#include "core/buffer.h"
#include "core/refusal.h"

#define BG_SHEET_COLUMNS 64

typedef struct {
    int number; // as a spreadsheet counts rows, from 1
    int count;
    size_t starts[BG_SHEET_COLUMNS];
    BgBuffer text;
} BgLine;

// "" past the line's end.
const char *bg_cell(const BgLine *line, int column);

// Returns false after filling the refusal, to stop.
typedef bool BgLineReader(void *context, const BgLine *line);

// Hands over each line that has something in it. A refusal names the line.
bool bg_sheet_read(const char *text, size_t size, BgLineReader *read, void *context,
                   BgRefusal *why);
