// A city's running totals as they stood at a visit. An absence is the difference of two.
#pragma once

#include "contracts/absence.h"

// A mark's id.
typedef enum {
    BG_LAST_VISIT,
    BG_DEPARTURE, // these two are there only while an absence is unread
    BG_RETURN,
    BG_MARK_KINDS
} BgMarkKind;

typedef struct {
    BgTime at;
    BgYield
        totals; // `plundered` is all that was paid out, which only raiders do to one who is away
    bool slept; // of a return
    BgGoods stocks;
    bool whole_ledger; // false in version 1, which has no `stocks`, `received` or `plundered`
} BgMark;

// Of a row, only `at` can be read in place.
extern const BgTable bg_marks_table;

BgMark bg_whole_mark(const BgMark *row);

// The city must be caught up.
BgMark bg_mark_now(BgRealm *realm, BgPlayerId player);

// It adds up to the change in the stocks, if `from` has the whole ledger.
BgYield bg_yield_between(const BgMark *from, const BgMark *to);

// Whether goods were paid out or received between the two, as far as they tell.
bool bg_goods_moved_between(BgMark from, BgMark to);

// Whether a total that `mark` had counted is 0 again, as it is once its section has started as new.
bool bg_totals_began_anew(BgRealm *realm, BgPlayerId player, BgMark mark);
