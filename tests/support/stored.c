#include "support/stored.h"

#include <stdlib.h>
#include <string.h>

#include "support/testing.h"

static int64_t compare(const BgPackedRow *a, const BgPackedRow *b) {
    if (a->owner.n != b->owner.n) {
        return a->owner.n - b->owner.n;
    }
    return a->table != b->table ? a->table - b->table : a->id - b->id;
}

static void drop(Stored *stored, size_t at) {
    free((void *)stored->rows[at].bytes);
    memmove(&stored->rows[at], &stored->rows[at + 1], (--stored->count - at) * sizeof(BgPackedRow));
}

static void insert(Stored *stored, size_t at, const BgPackedRow *row) {
    BgPackedRow *rows = realloc(stored->rows, (stored->count + 1) * sizeof *rows);
    assert_that(rows);
    stored->rows = rows;
    void *bytes = malloc(row->size);
    assert_that(bytes);
    memmove(&rows[at + 1], &rows[at], (stored->count++ - at) * sizeof *rows);
    rows[at] = *row;
    rows[at].bytes = memcpy(bytes, row->bytes, row->size);
}

bool stored_put(void *context, const BgPackedRow *row) {
    Stored *stored = context;
    size_t at = stored->count;
    while (at > 0 && compare(&stored->rows[at - 1], row) >= 0) {
        at--;
    }
    if (at < stored->count && compare(&stored->rows[at], row) == 0) {
        drop(stored, at);
    }
    if (row->bytes) {
        insert(stored, at, row);
    }
    return true;
}

bool stored_rows(BgRealm *realm, void *source, BgRowVisitor *visit, void *context) {
    (void)realm;
    const Stored *stored = source;
    for (size_t i = 0; i < stored->count; i++) {
        if (!visit(context, &stored->rows[i])) {
            return false;
        }
    }
    return true;
}

// Takes the row off the front of a Stored that owns nothing.
static bool match_next(void *context, const BgPackedRow *row) {
    Stored *rest = context;
    if (rest->count == 0) {
        return false;
    }
    const BgPackedRow *next = rest->rows++;
    rest->count--;
    return compare(next, row) == 0 && next->size == row->size &&
           memcmp(next->bytes, row->bytes, row->size) == 0;
}

bool stored_matches(const Stored *stored, BgRealm *realm) {
    Stored rest = *stored;
    return bg_visit_rows(realm, match_next, &rest) && rest.count == 0;
}

void stored_free(Stored *stored) {
    for (size_t i = 0; i < stored->count; i++) {
        free((void *)stored->rows[i].bytes);
    }
    free(stored->rows);
    *stored = (Stored){0};
}
