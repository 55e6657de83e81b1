#include "core/internal/rows.h"

#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "core/internal/state.h"
#include "core/text.h"

const BgShelf *bg_shelf(const BgRealm *realm, int table, int32_t owner) {
    if (owner == 0) {
        return &realm->tables[table].shelf;
    }
    return owner > 0 && (size_t)owner < realm->shelves.count ? &realm->shelves.items[owner] : NULL;
}

static BgShelf *shelf_of(BgRealm *realm, int32_t owner, uint64_t key) {
    return owner == 0 ? &realm->tables[bg_key_table(key)].shelf : &realm->shelves.items[owner];
}

static uint32_t bisect(const BgShelf *shelf, uint64_t key) {
    uint32_t low = 0;
    uint32_t high = shelf->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (shelf->rows[middle]->key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static inline bool is_place_of(const BgShelf *shelf, uint32_t at, uint64_t key) {
    return at <= shelf->count && (at == shelf->count || shelf->rows[at]->key >= key) &&
           (at == 0 || shelf->rows[at - 1]->key < key);
}

// Work stays with one city for a while and walks its rows in order, so the last answer, or the
// place after it, is nearly always right. The hints are checked before use, and are no part of the
// state: that is why a const realm may change them.
uint32_t bg_shelf_seek(const BgRealm *realm, const BgShelf *shelf, uint64_t key) {
    BgInstalledTable *table = (BgInstalledTable *)&realm->tables[bg_key_table(key) % BG_MAX_TABLES];
    bool at_start = bg_key_id(key) == 0;
    uint32_t at = at_start ? table->start_hint : table->search_hint + 1;
    if (!is_place_of(shelf, at, key) && !is_place_of(shelf, --at, key)) {
        at = bisect(shelf, key);
    }
    table->start_hint = at_start ? at : table->start_hint;
    return table->search_hint = at;
}

BgRow *bg_row_at(const BgRealm *realm, int32_t owner, uint64_t key) {
    const BgShelf *shelf = bg_shelf(realm, bg_key_table(key), owner);
    if (!shelf) {
        return NULL;
    }
    uint32_t at = bg_shelf_seek(realm, shelf, key);
    return at < shelf->count && shelf->rows[at]->key == key ? shelf->rows[at] : NULL;
}

const char *bg_row_misfit(const BgTable *table, int64_t owner, int64_t id) {
    bool of_realm = table->ownership == BG_ONE_PER_REALM || table->ownership == BG_MANY_PER_REALM;
    bool single = table->ownership == BG_ONE_PER_REALM || table->ownership == BG_ONE_PER_PLAYER;
    if (of_realm ? owner != 0 : (owner < 1 || owner > BG_MAX_PLAYER)) {
        return "its owner is out of range";
    }
    if (single ? id != 0 : (id < table->numbered || id > BG_MAX_ID)) {
        return "its id is out of range";
    }
    return NULL;
}

static bool reserve_shelf(BgRealm *realm, int32_t owner, uint64_t key) {
    size_t owners = (size_t)owner + 1;
    if (owners > realm->shelves.count) {
        if (!BG_RESERVE(realm, realm->shelves, owners)) {
            return false;
        }
        memset(realm->shelves.items + realm->shelves.count, 0,
               (owners - realm->shelves.count) * sizeof(BgShelf));
        realm->shelves.count = owners;
    }
    BgShelf *shelf = shelf_of(realm, owner, key);
    size_t capacity = shelf->capacity;
    if (shelf->count == capacity &&
        !bg_make_room(realm, &shelf->rows, &capacity, capacity + 1, sizeof(BgRow *))) {
        return false;
    }
    shelf->capacity = (uint32_t)capacity;
    return true;
}

static bool reserve_timer(BgRealm *realm) {
    BgHeap *heap = &realm->timers;
    return heap->count < heap->capacity ||
           bg_make_room(realm, &heap->items, &heap->capacity, heap->count + 1, sizeof(BgRow *));
}

BgRow *bg_row_create(BgRealm *realm, int32_t owner, uint64_t key, const void *value) {
    BgInstalledTable *installed = &realm->tables[bg_key_table(key)];
    const BgTable *table = installed->table;
    if (!reserve_shelf(realm, owner, key) || (table->fire && !reserve_timer(realm)) ||
        (table->key && !bg_index_reserve(realm, &installed->index))) {
        return NULL;
    }
    size_t size = table->shape->size;
    const BgField *text = installed->trailing_text;
    if (text) {
        size = text->offset + bg_text_size((const char *)value + text->offset, text->size - 1) + 1;
    }
    BgRow *row = bg_allocate(realm, NULL, sizeof(BgRow) + size);
    if (row) {
        *row = (BgRow){.key = key, .owner = owner, .size = (uint32_t)size};
        memcpy(row->value, value, size);
    }
    return row;
}

static void swap_on_shelf(BgShelf *shelf, uint64_t key, const BgRow *before, BgRow *after) {
    bool at_end = shelf->count == 0 || shelf->rows[shelf->count - 1]->key < key;
    uint32_t at = at_end ? shelf->count : bisect(shelf, key);
    BgRow **slot = shelf->rows + at;
    if (!before) {
        memmove(slot + 1, slot, (shelf->count++ - at) * sizeof(BgRow *));
    }
    if (after) {
        *slot = after;
    } else {
        memmove(slot, slot + 1, (--shelf->count - at) * sizeof(BgRow *));
    }
}

static bool waits(const BgTable *table, const BgRow *row) {
    return row && table->fire && !((const BgTimer *)(const void *)row->value)->parked;
}

void bg_row_swap(BgRealm *realm, BgRow *before, BgRow *after) {
    const BgRow *either = before ? before : after;
    BgInstalledTable *installed = &realm->tables[bg_key_table(either->key)];
    const BgTable *table = installed->table;
    swap_on_shelf(shelf_of(realm, either->owner, either->key), either->key, before, after);
    if (table->is_balance) {
        realm->own_balance = after ? after->value : NULL;
    }
    if (before && table->key) {
        bg_index_remove(&installed->index, table->key(before->value));
    }
    if (after && table->key) {
        bg_index_add(&installed->index, table->key(after->value), after);
    }
    if (waits(table, before)) {
        bg_heap_remove(&realm->timers, before);
    }
    if (waits(table, after)) {
        bg_heap_add(&realm->timers, after);
    }
}

static void free_shelf(BgShelf *shelf) {
    for (uint32_t i = 0; i < shelf->count; i++) {
        free(shelf->rows[i]);
    }
    free(shelf->rows);
}

void bg_rows_free(BgRealm *realm) {
    for (int table = 0; table < BG_MAX_TABLES; table++) {
        free_shelf(&realm->tables[table].shelf);
        free(realm->tables[table].index.slots);
    }
    for (size_t owner = 0; owner < realm->shelves.count; owner++) {
        free_shelf(&realm->shelves.items[owner]);
    }
    free(realm->shelves.items);
    free(realm->timers.items);
}
