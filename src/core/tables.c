#include "core/tables.h"

#include <string.h>

#include "core/internal/state.h"
#include "core/transaction.h"

static const void *value_of(const BgRow *row) {
    return row ? row->value : NULL;
}

const void *bg_get(const BgRealm *realm, const BgTable *table, BgPlayerId owner, int64_t id) {
    if (id < 0 || id > BG_MAX_ID) {
        return NULL;
    }
    return value_of(bg_row_at(realm, owner.n, bg_row_key(table->number, id)));
}

const void *bg_find(const BgRealm *realm, const BgTable *table, uint64_t key) {
    return value_of(bg_index_find(&realm->tables[table->number].index, key));
}

const void *bg_single(BgRealm *realm, const BgTable *table, BgPlayerId owner) {
    const void *row = bg_get(realm, table, owner, 0);
    bg_require(realm, row != NULL);
    return row;
}

// The row of `table` that stands `step` places from the first one whose key is `key` or more.
static const void *row_near(const BgRealm *realm, int table, int32_t owner, uint64_t key,
                            int step) {
    const BgShelf *shelf = bg_shelf(realm, table, owner);
    if (!shelf) {
        return NULL;
    }
    int64_t at = (int64_t)bg_shelf_seek(realm, shelf, key) + step;
    bool found = at >= 0 && at < shelf->count && bg_key_table(shelf->rows[at]->key) == table;
    return found ? shelf->rows[at]->value : NULL;
}

const void *bg_first(const BgRealm *realm, const BgTable *table, BgPlayerId owner) {
    return row_near(realm, table->number, owner.n, bg_row_key(table->number, 0), 0);
}

const void *bg_last(const BgRealm *realm, const BgTable *table, BgPlayerId owner) {
    return row_near(realm, table->number, owner.n, bg_row_key(table->number + 1, 0), -1);
}

const void *bg_from(const BgRealm *realm, const BgTable *table, BgPlayerId owner, int64_t id) {
    return row_near(realm, table->number, owner.n, bg_row_key(table->number, 0) + (uint64_t)id, 0);
}

const void *bg_before(const BgRealm *realm, const BgTable *table, BgPlayerId owner, int64_t id) {
    return row_near(realm, table->number, owner.n, bg_row_key(table->number, 0) + (uint64_t)id, -1);
}

const void *bg_next(const BgRealm *realm, const void *row) {
    const BgRow *from = bg_row_of(row);
    return row_near(realm, bg_key_table(from->key), from->owner, from->key + 1, 0);
}

const void *bg_previous(const BgRealm *realm, const void *row) {
    const BgRow *from = bg_row_of(row);
    return row_near(realm, bg_key_table(from->key), from->owner, from->key, -1);
}

_Static_assert(offsetof(BgRow, value) == BG_ROW_HEADER_SIZE, "bg_scan_next skips the header");

BgScan bg_scan(const BgRealm *realm, const BgTable *table, BgPlayerId owner) {
    const BgShelf *shelf = bg_shelf(realm, table->number, owner.n);
    if (!shelf || shelf->count == 0) {
        return (BgScan){0};
    }
    const char *const *rows = (const void *)shelf->rows;
    return (BgScan){rows + bg_shelf_seek(realm, shelf, bg_row_key(table->number, 0)),
                    rows + bg_shelf_seek(realm, shelf, bg_row_key(table->number + 1, 0))};
}

int32_t bg_count(const BgRealm *realm, const BgTable *table, BgPlayerId owner) {
    BgScan scan = bg_scan(realm, table, owner);
    return scan.at ? (int32_t)(scan.end - scan.at) : 0;
}

BgPlayerId bg_owner_of(const void *row) {
    return (BgPlayerId){bg_row_of(row)->owner};
}

int64_t bg_id_of(const void *row) {
    return bg_key_id(bg_row_of(row)->key);
}

void bg_copy_row(const void *row, void *to) {
    memcpy(to, row, bg_row_of(row)->size);
}

int32_t bg_owners_end(const BgRealm *realm) {
    return (int32_t)realm->shelves.count;
}

// Makes sure that the next write can be noted, undone and listed for the store.
static void prepare_write(BgRealm *realm) {
    bg_require(realm, realm->depth > 0);
    size_t writes = realm->undos.count + 1;
    if (!BG_RESERVE(realm, realm->undos, writes) ||
        (realm->tracking && !BG_RESERVE(realm, realm->changes, realm->changes.count + writes))) {
        bg_fault(realm, "memory ran out");
    }
}

static void swap(BgRealm *realm, BgRow *before, BgRow *after) {
    bg_row_swap(realm, before, after);
    realm->undos.items[realm->undos.count++] = (BgUndo){before, after, NULL};
}

static bool is_editable(const BgInstalledTable *installed) {
    return !installed->table->key && !installed->table->fire && !installed->trailing_text;
}

const void *bg_put(BgRealm *realm, const BgTable *table, BgPlayerId owner, int64_t id,
                   const void *value) {
    const BgInstalledTable *installed = &realm->tables[table->number];
    bg_require(realm, installed->table == table);
    bg_require(realm, !bg_row_misfit(table, owner.n, id));
    uint64_t key = bg_row_key(table->number, id);
    BgRow *before = bg_row_at(realm, owner.n, key);
    if (before && is_editable(installed)) {
        return memmove(bg_edit(realm, before->value), value, before->size);
    }
    const BgRow *rival = table->key ? bg_index_find(&installed->index, table->key(value)) : NULL;
    bg_require(realm, !rival || rival == before);
    prepare_write(realm);
    BgRow *after = bg_row_create(realm, owner.n, key, value);
    if (!after) {
        bg_fault(realm, "memory ran out");
    }
    after->changed = before && before->changed;
    swap(realm, before, after);
    return after->value;
}

static BgRow *living_row(BgRealm *realm, const void *value) {
    BgRow *row = bg_row_of(value);
    bg_require(realm, bg_row_at(realm, row->owner, row->key) == row);
    return row;
}

void *bg_edit(BgRealm *realm, const void *row) {
    BgRow *stored = living_row(realm, row);
    bg_require(realm, is_editable(&realm->tables[bg_key_table(stored->key)]));
    prepare_write(realm);
    void *copy = memcpy(bg_scratch(realm, stored->size), row, stored->size);
    realm->undos.items[realm->undos.count++] = (BgUndo){stored, stored, copy};
    return stored->value;
}

void bg_delete(BgRealm *realm, const void *row) {
    bg_require(realm, row != realm->self);
    BgRow *stored = living_row(realm, row);
    prepare_write(realm);
    swap(realm, stored, NULL);
}

void bg_delete_all(BgRealm *realm, const BgTable *table, BgPlayerId owner) {
    // From the end, so that the rest of a long table is not moved each time.
    for (const void *row = bg_last(realm, table, owner); row; row = bg_previous(realm, row)) {
        bg_delete(realm, row);
    }
}
