// The balance as its files have it: a value at each line and column, and its plain spelling.
#pragma once

#include "contracts/balance_tables.h"
#include "core/buffer.h"

// A file of one balance. constants.csv comes first, and gathers the constants of every module.
typedef struct {
    const BgBalance *balance;
    int position;
    const char *name; // without ".csv"; NULL if there is no such file
    const char *key_column;
    BgBalancePart *part; // NULL for constants.csv
    bool is_list;
} BgFile;

BgFile bg_file_at(const BgBalance *balance, int position);
BgFile bg_file_named(const BgBalance *balance, const char *name);

// NOLINTBEGIN(bugprone-macro-parentheses): `file` is a name that the loop declares
#define BG_EACH_FILE(file, of_balance) \
    for (BgFile file = bg_file_at(of_balance, 0); file.name; \
         file = bg_file_at(of_balance, file.position + 1))
// NOLINTEND(bugprone-macro-parentheses)

typedef struct {
    const BgField *field;
    const char *column;
    char *at;
} BgValue;

// Lines and columns count from 0, and leave out the header. The keys are columns only in a list.
int bg_file_lines(const BgFile *file);
int bg_file_columns(const BgFile *file);
const char *bg_file_key(const BgFile *file, int line);
// Line 0 may be asked of an empty list too, for its fields and columns.
BgValue bg_file_value(const BgFile *file, int line, int column);

// How many of its first columns name a line: 0 but for a list.
int bg_file_key_columns(const BgFile *file);

// Whether two lines of that list have the same name.
bool bg_same_key(const BgBalanceTable *list, const void *one, const void *other);

// A list's line, as the struct of its module.
void *bg_file_line(const BgFile *file, int line);

// NULL for a value that is not text.
const char *bg_value_text(BgValue value);

// Whether it is what a blank cell stands for: no text, an optional value left out, or no goods.
bool bg_value_is_blank(BgValue value);

// What a cell says to leave an optional value out.
#define BG_NOTHING "none"

void bg_value_write(BgValue value, BgBuffer *out);

// The file as plain CSV, with no notes. `nothing` stands for each value that is left out.
void bg_file_write(const BgFile *file, const char *nothing, BgBuffer *out);
