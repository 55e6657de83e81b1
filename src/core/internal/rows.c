#include "core/internal/rows.h"

#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "core/internal/state.h"
#include "core/text.h"

BgRow *bg_row_at(const BgRealm *realm, int32_t owner, uint64_t key) {
    if (owner == 0) {
        return bg_rack_get(&realm->tables[bg_key_table(key)].rack, key);
    }
    const BgShelf *shelf = bg_shelf(realm, owner);
    int64_t first = bg_shelf_first(shelf, bg_key_table(key));
    if (first < 0 || shelf->rows[first]->key == key) {
        return first < 0 ? NULL : shelf->rows[first];
    }
    uint32_t at = bg_shelf_seek(shelf, (uint32_t)first, key);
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

static bool reserve_place(BgRealm *realm, int32_t owner, uint64_t key) {
    size_t owners = (size_t)owner + 1;
    if (owners > realm->shelves.count) {
        if (!BG_RESERVE(realm, realm->shelves, owners)) {
            return false;
        }
        memset(realm->shelves.items + realm->shelves.count, 0,
               (owners - realm->shelves.count) * sizeof(BgShelf));
        realm->shelves.count = owners;
    }
    return owner == 0 ? bg_rack_reserve(realm, &realm->tables[bg_key_table(key)].rack, key)
                      : bg_shelf_reserve(realm, &realm->shelves.items[owner]);
}

static size_t footprint(const BgTable *table, size_t size) {
    return sizeof(BgRow) + size + (table->fire ? sizeof(BgHeapSlot) : 0);
}

BgRow *bg_row_create(BgRealm *realm, int32_t owner, uint64_t key, const void *value) {
    BgInstalledTable *installed = &realm->tables[bg_key_table(key)];
    const BgTable *table = installed->table;
    if (!reserve_place(realm, owner, key) ||
        (table->fire && !BG_RESERVE(realm, realm->timers, realm->timers.count + 1)) ||
        (table->key && !bg_index_reserve(realm, &installed->index))) {
        return NULL;
    }
    size_t size = table->shape->size;
    const BgField *text = installed->trailing_text;
    char squeezed[BG_SQUEEZE_ROOM];
    if (text) {
        size = text->offset + bg_text_size((const char *)value + text->offset, text->size - 1) + 1;
    } else if (table->plain > 0) {
        size = table->plain + bg_squeeze((const char *)value + table->plain, size - table->plain,
                                         squeezed + table->plain);
        value = memcpy(squeezed, value, table->plain);
    }
    BgRow *row = bg_pool_take(realm, &realm->pool, footprint(table, size));
    if (row) {
        *row = (BgRow){key, owner, (uint16_t)size, table->plain};
        memcpy(row->value, value, size);
    }
    return row;
}

void bg_row_free(BgRealm *realm, BgRow *row) {
    if (row) {
        const BgTable *table = realm->tables[bg_key_table(row->key)].table;
        bg_pool_give(&realm->pool, row, footprint(table, row->size));
    }
}

static bool waits(const BgTable *table, const BgRow *row) {
    return row && table->fire && !((const BgTimer *)(const void *)row->value)->parked;
}

void bg_row_swap(BgRealm *realm, BgRow *before, BgRow *after) {
    const BgRow *either = before ? before : after;
    BgInstalledTable *installed = &realm->tables[bg_key_table(either->key)];
    const BgTable *table = installed->table;
    if (either->owner != 0) {
        bg_shelf_swap(&realm->shelves.items[either->owner], either->key, before, after);
    } else if (after) {
        bg_rack_put(&installed->rack, after->key, after);
    } else {
        bg_rack_remove(&installed->rack, before->key);
    }
    installed->rows += !before - !after;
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

static void free_rack(BgRealm *realm, BgRack *rack) {
    for (size_t i = 0; i < rack->entries.count; i++) {
        for (int32_t slot = 0; slot < rack->entries.items[i].count; slot++) {
            bg_row_free(realm, rack->entries.items[i].page->items[slot]);
        }
    }
    bg_rack_free(rack);
}

void bg_rows_free(BgRealm *realm) {
    for (int table = 0; table < BG_MAX_TABLES; table++) {
        free_rack(realm, &realm->tables[table].rack);
        free(realm->tables[table].index.slots);
    }
    for (size_t owner = 0; owner < realm->shelves.count; owner++) {
        BgShelf *shelf = &realm->shelves.items[owner];
        for (uint32_t i = 0; i < shelf->count; i++) {
            bg_row_free(realm, shelf->rows[i]);
        }
        free(shelf->rows);
    }
    bg_pool_free(&realm->pool);
    free(realm->shelves.items);
    free(realm->timers.items);
}
