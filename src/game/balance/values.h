// The balance as its files have it: a value at each line and column, and its plain spelling.
#pragma once

#include "core/buffer.h"
#include "game/balance/schema.h"

// No file has more lines of values.
#define BG_MAX_FILE_LINES 256

typedef struct {
    const BgField *field;
    const char *column;
    size_t offset; // within a BgBalance
} BgValue;

// `file` is a field of bg_balance_shape. Lines and columns count from 0, and leave out the header
// and the keys.
int bg_file_lines(const BgField *file);
int bg_file_columns(const BgField *file);
const char *bg_file_key(const BgField *file, int line);
BgValue bg_file_value(const BgField *file, int line, int column);

typedef struct {
    const BgField *file;
    int line;
    BgValue value;
} BgCell;

// Of the value at that offset within a BgBalance; with no file if none starts there.
BgCell bg_cell_at(size_t offset);

// False past the end of a list.
bool bg_file_has_line(const BgBalance *balance, const BgField *file, int line);

// NULL if there is none.
const BgField *bg_file_named(const char *name);

bool bg_value_differs(BgValue value, const BgBalance *one, const BgBalance *other);

// Adds nothing for a value that is left out.
void bg_value_write(BgValue value, const BgBalance *balance, BgBuffer *out);

// The file as plain CSV, with no notes.
void bg_file_write(const BgBalance *balance, const BgField *file, BgBuffer *out);
