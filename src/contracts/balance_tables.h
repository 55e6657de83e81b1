// How a module declares its part of the balance: a table of its own, or keys in constants.csv. It
// offers each declaration at bg_balance_tables. Reading, checking, storing, exporting and the
// `rules` view all follow from that.
#pragma once

#include "contracts/balance.h"
#include "core/refusal.h"

#define BG_MAX_FLAWS 50

// The addresses of the values that clash, the likeliest first; then NULL.
typedef struct {
    const void *of[10];
} BgSuspects;

#define BG_SUSPECTS(...) ((BgSuspects){{__VA_ARGS__}})

typedef struct {
    BgRefusal why;
    BgSuspects suspects;
} BgFlaw;

// What is wrong with a balance, in the order that it was found.
typedef struct {
    int count;
    BgFlaw items[BG_MAX_FLAWS + 1]; // the last takes those that there is no room for
} BgFlaws;

// Adds a flaw, and returns the place for its cause.
BgRefusal *bg_new_flaw(BgFlaws *flaws, BgSuspects suspects);

// Adds a flaw of values that are each in range. The reader names the cell of a changed suspect.
#define bg_flaw(flaws, suspects, ...) \
    ((void)bg_refusal_set(bg_new_flaw(flaws, suspects), BG_BAD_BALANCE, __VA_ARGS__))

// True if there are none; otherwise `why` is the first.
bool bg_flawless(const BgFlaws *flaws, BgRefusal *why);

// For a factor that must be in whole percents.
void bg_check_percents(const BgFixed *value, BgFlaws *flaws);

typedef enum {
    BG_CONSTANTS,   // a line of constants.csv for each field
    BG_KEYED_TABLE, // a line for each of `keys`
    // Any number of lines, each named by its first columns. A designer's or a save's file either
    // replaces the built-in list, or changes the lines that it names and adds the others.
    BG_REPLACED_LIST,
    BG_EXTENDED_LIST,
} BgTableKind;

#define BG_MAX_LIST_LINES 10000

struct BgBalanceTable {
    BgTableKind kind;
    // A line. BG_TEXT is a name of Latin letters, digits and underscores; BG_TEXT_POINTER is any
    // text of any length. A field with `keys` takes a column for each.
    const BgShape *shape;
    const char *file;       // without ".csv"
    const char *key_column; // of a keyed table; a list's is its first field
    // Of a keyed table. A list may have them too: they limit its length and key it in `rules`.
    const BgNames *keys;
    int more_key_columns; // of a list: the fields after the first that name a line with it
    // Of a replaced list: its built-in lines in the first release. A realm that was stored then
    // takes up the others.
    const BgNames *first_lines;
    bool secret; // left out of the `rules` view
    // Long text. A realm stores these tables, all together, only once a designer has changed one;
    // until then it follows each release's.
    bool prose;
    // Set by BG_SHARED for a table that other modules read too, as a member of BgBalance.
    bool shared;
    size_t offset;

    // Each may be NULL, and runs when every value of every table is in range.
    // Fills members of the lines that are no columns, such as an index.
    void (*derive)(BgBalance *balance);
    // Adds what the rules cannot run on.
    void (*check)(const BgBalance *balance, BgFlaws *flaws);
    // Adds what they can run on and no designer means, such as a price above every cap. A stored
    // balance is not held to this.
    void (*check_design)(const BgBalance *balance, BgFlaws *flaws);
};

BG_EXTENSION_POINT(bg_balance_tables, BgBalanceTable);

#define BG_SHARED(member) .shared = true, .offset = offsetof(BgBalance, member)

static inline size_t bg_part_hint(const BgBalanceTable *table) {
    return (uintptr_t)table % BG_PART_HINTS;
}

// A table's lines; constants are one line. Empty if the balance has no such table.
BgList bg_lines(const BgBalance *balance, const BgBalanceTable *table);

// The key of a line, or for a list its first column.
const char *bg_line_name(const BgBalance *balance, const BgBalanceTable *table, int32_t line);

// The first line of that name, or BG_NONE.
int32_t bg_line_named(const BgBalance *balance, const BgBalanceTable *table, const char *name);

// Keys for tables whose lines are numbered, as in `{bg_numerals, BG_MAX_LEVEL}`.
extern const char *const bg_numerals[64];

// Ranges are wide enough for any sensible game, and keep every sum and product in the rules from
// overflowing. Bounds of decimals are in hundredths.
#define BG_MAX_AMOUNT 100000000
#define BG_MAX_HOURS 8760
#define BG_HUNDREDTHS(Type, member, low, high) \
    BG_FIELD(Type, member, BG_KIND_DECIMAL), .min = (low) * (BG_ONE / 100), \
                                             .max = (high) * (BG_ONE / 100)
#define BG_SHARE(Type, member) BG_HUNDREDTHS(Type, member, 0, 100)
#define BG_RATE(Type, member) BG_HUNDREDTHS(Type, member, 0, 100000)
// A BgGoods, as a column for each resource.
#define BG_GOODS_COLUMNS(Type, member) \
    BG_INT(Type, member, 0, BG_MAX_AMOUNT), .keys = &bg_resources, .sparse = true, .flat = true

// A resource's cap with its store at that level, before effects.
int32_t bg_base_cap(const BgResourceRule *rule, int32_t level);

// For `check_design`: adds a flaw if no store can hold the price of one `what`.
void bg_check_price(const BgBalance *balance, const char *what, const int32_t *price,
                    BgResource resource, BgFlaws *flaws);
