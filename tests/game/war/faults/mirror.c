#include "game/war/faults/mirror.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "core/internal/row.h"
#include "core/packing.h"

#define MOST_ROWS 65536

Stored stored;

static void *twins[MOST_ROWS]; // NULL until the stored row has been compared

static bool comes_before(const BgPackedRow *a, const BgPackedRow *b) {
    if (a->owner.n != b->owner.n) {
        return a->owner.n < b->owner.n;
    }
    return a->table != b->table ? a->table < b->table : a->id < b->id;
}

static bool put(void *context, const BgPackedRow *row) {
    size_t count = stored.count;
    assert_that(count + 1 < MOST_ROWS);
    size_t at = 0;
    for (size_t end = count; at < end;) {
        size_t middle = (at + end) / 2;
        if (comes_before(&stored.rows[middle], row)) {
            at = middle + 1;
        } else {
            end = middle;
        }
    }
    size_t after = at;
    if (at < count && !comes_before(row, &stored.rows[at])) {
        free(twins[after++]);
    }
    memmove(&twins[at + (row->bytes != NULL)], &twins[after], (count - after) * sizeof *twins);
    if (row->bytes) {
        twins[at] = NULL;
    }
    return stored_put(context, row);
}

void mirror_whole(void) {
    mirror_free();
    assert_that(bg_visit_rows(game.realm, put, &stored) && bg_track_changes(game.realm));
}

void mirror_changes(void) {
    assert_that(bg_take_changes(game.realm, put, &stored));
}

static bool packs_to(const BgPackedRow *kept, const BgTable *table, const void *value) {
    alignas(int64_t) char whole[BG_MAX_ROW_SIZE];
    memset(whole, 0, table->shape->size);
    bg_copy_row(value, whole);
    BgBuffer packed = {0};
    bg_pack(&packed, table->shape, whole);
    bool same = packed.size == kept->size && memcmp(packed.bytes, kept->bytes, kept->size) == 0;
    bg_buffer_free(&packed);
    return same;
}

static bool row_matches(size_t at, const BgTable *table, const void *value) {
    const BgRow *row = bg_row_of(value);
    const BgPackedRow *kept = at < stored.count ? &stored.rows[at] : NULL;
    if (!kept || kept->owner.n != row->owner || bg_row_key(kept->table, kept->id) != row->key) {
        return false;
    }
    const BgRow *twin = twins[at];
    if (twin && twin->size == row->size && twin->plain == row->plain &&
        memcmp(twin->value, row->value, row->size) == 0) {
        return true;
    }
    free(twins[at]);
    twins[at] = NULL;
    if (!packs_to(kept, table, value)) {
        return false;
    }
    twins[at] = malloc(sizeof *row + row->size);
    assert_that(twins[at]);
    memcpy(twins[at], row, sizeof *row + row->size);
    return true;
}

bool mirror_matches(void) {
    const BgTable *tables[BG_MAX_TABLES];
    int count = 0;
    for (int number = 0; number < BG_MAX_TABLES; number++) {
        tables[count] = bg_table_numbered(game.realm, number);
        count += tables[count] && !tables[count]->stands_for;
    }
    size_t at = 0;
    for (BgPlayerId owner = BG_REALM; owner.n < bg_owners_end(game.realm); owner.n++) {
        for (int i = 0; i < count; i++) {
            BG_EACH (void, row, game.realm, tables[i], owner) {
                if (!row_matches(at++, tables[i], row)) {
                    return false;
                }
            }
        }
    }
    return at == stored.count;
}

void mirror_free(void) {
    for (size_t at = 0; at < stored.count; at++) {
        free(twins[at]);
    }
    stored_free(&stored);
}
