#include "core/tables.h"

#include <string.h>

#include "core/internal/state.h"
#include "core/transaction.h"

// Tables with low numbers are the most used, and stand before the long lists.
#define MOST_PREFETCHED 64

static const void *value_of(const BgRow *row) {
    return row ? row->value : NULL;
}

// It reads no row, and so waits for none.
static inline const void *only_row(const BgRealm *realm, const BgTable *table, BgPlayerId player) {
    const BgPlayerRows *owned = bg_player_rows(realm, player.n);
    int64_t at = bg_player_rows_first(owned, table->number);
    return at < 0 ? NULL : owned->rows[at]->value;
}

const void *bg_get(const BgRealm *realm, const BgTable *table, BgPlayerId owner, int64_t id) {
    if (id < 0 || id > BG_MAX_ID) {
        return NULL;
    }
    if (table->ownership == BG_ONE_PER_PLAYER) {
        return id == 0 ? only_row(realm, table, owner) : NULL;
    }
    return value_of(bg_row_at(realm, owner.n, bg_row_key(table->number, id)));
}

const void *bg_find(const BgRealm *realm, const BgTable *table, uint64_t key) {
    return value_of(bg_index_find(&realm->tables[table->number].index, key));
}

const void *bg_single(BgRealm *realm, const BgTable *table, BgPlayerId owner) {
    const void *row = table->ownership == BG_ONE_PER_PLAYER ? only_row(realm, table, owner)
                                                            : bg_get(realm, table, owner, 0);
    bg_require(realm, row != NULL);
    return row;
}

// The row at that position of a player's rows, if it is of `table`.
static const void *row_on(const BgRealm *realm, const BgPlayerRows *owned, int table, int64_t at) {
    if (at < 0 || at >= owned->count || bg_player_rows_tables(owned)[at] != table) {
        return NULL;
    }
    ((BgInstalledTable *)&realm->tables[table])->hint = (uint32_t)at;
    return owned->rows[at]->value;
}

// The first row of `table` whose key is `key` or more or, with `before`, the last whose key is
// less.
static const void *row_near(const BgRealm *realm, int table, int32_t owner, uint64_t key,
                            bool before) {
    if (owner == 0) {
        return value_of((before ? bg_realm_rows_before
                                : bg_realm_rows_from)(&realm->tables[table].realm_rows, key));
    }
    const BgPlayerRows *owned = bg_player_rows(realm, owner);
    int64_t first = bg_player_rows_first(owned, table);
    return first < 0 ? NULL
                     : row_on(realm, owned, table,
                              (int64_t)bg_player_rows_seek(owned, (uint32_t)first, key) - before);
}

const void *bg_first(const BgRealm *realm, const BgTable *table, BgPlayerId owner) {
    if (owner.n == 0) {
        return bg_from(realm, table, owner, 0);
    }
    const BgPlayerRows *owned = bg_player_rows(realm, owner.n);
    return row_on(realm, owned, table->number, bg_player_rows_first(owned, table->number));
}

const void *bg_last(const BgRealm *realm, const BgTable *table, BgPlayerId owner) {
    return row_near(realm, table->number, owner.n, bg_row_key(table->number + 1, 0), true);
}

const void *bg_from(const BgRealm *realm, const BgTable *table, BgPlayerId owner, int64_t id) {
    return row_near(realm, table->number, owner.n, bg_row_key(table->number, 0) + (uint64_t)id,
                    false);
}

const void *bg_before(const BgRealm *realm, const BgTable *table, BgPlayerId owner, int64_t id) {
    return row_near(realm, table->number, owner.n, bg_row_key(table->number, 0) + (uint64_t)id,
                    true);
}

static const void *step_from(const BgRealm *realm, const BgRow *row, bool back) {
    int table = bg_key_table(row->key);
    const BgPlayerRows *owned = bg_player_rows(realm, row->owner);
    int64_t hint = realm->tables[table].hint;
    return hint < owned->count && owned->rows[hint] == row
               ? row_on(realm, owned, table, back ? hint - 1 : hint + 1)
               : row_near(realm, table, row->owner, row->key + !back, back);
}

const void *bg_next(const BgRealm *realm, const void *row) {
    return step_from(realm, bg_row_of(row), false);
}

const void *bg_previous(const BgRealm *realm, const void *row) {
    return step_from(realm, bg_row_of(row), true);
}

_Static_assert(offsetof(BgRow, value) == BG_ROW_HEADER_SIZE, "bg_scan_next skips the header");

BgScan bg_scan(BgRealm *realm, const BgTable *table, BgPlayerId player) {
    const BgPlayerRows *owned = bg_player_rows(realm, player.n);
    int64_t first = bg_player_rows_first(owned, table->number);
    if (first < 0) {
        bg_require(realm, realm->tables[table->number].realm_rows.count == 0);
        return (BgScan){0};
    }
    return (BgScan){(const void *)(owned->rows + first), bg_player_rows_tables(owned) + first};
}

int32_t bg_count(const BgRealm *realm, const BgTable *table, BgPlayerId owner) {
    if (owner.n == 0) {
        return realm->tables[table->number].realm_rows.count;
    }
    const BgPlayerRows *owned = bg_player_rows(realm, owner.n);
    int64_t first = bg_player_rows_first(owned, table->number);
    uint64_t end = bg_row_key(table->number + 1, 0);
    return first < 0 ? 0 : (int32_t)(bg_player_rows_seek(owned, (uint32_t)first, end) - first);
}

int64_t bg_count_all(const BgRealm *realm, const BgTable *table) {
    return realm->tables[table->number].rows;
}

BgPlayerId bg_owner_of(const void *row) {
    return (BgPlayerId){bg_row_of(row)->owner};
}

int64_t bg_id_of(const void *row) {
    return bg_key_id(bg_row_of(row)->key);
}

void bg_copy_row(const void *row, void *to) {
    const BgRow *stored = bg_row_of(row);
    memcpy(to, row, stored->plain > 0 ? stored->plain : stored->size);
    if (stored->plain > 0) {
        bg_expand(stored->value + stored->plain, (char *)to + stored->plain);
    }
}

void bg_prefetch(const BgRealm *realm, BgPlayerId player) {
    const BgPlayerRows *owned = bg_player_rows(realm, player.n);
    if (owned->count > 0) {
        __builtin_prefetch(bg_player_rows_tables(owned));
    }
    for (uint32_t i = 0; i < owned->count && i < MOST_PREFETCHED; i++) {
        __builtin_prefetch(owned->rows[i]);
    }
}

int32_t bg_owners_end(const BgRealm *realm) {
    return (int32_t)realm->player_rows.count;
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
    if (before && is_editable(installed) && table->plain == 0 && !table->release) {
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
