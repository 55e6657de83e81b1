#include "core/internal/rows.h"

#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "core/internal/state.h"
#include "core/text.h"

static BgLookup *lookup_of(const BgRealm *realm, int32_t owner, uint64_t key) {
    uint64_t hash = (key + (key >> 32) + ((uint64_t)owner << 20)) * 0x9e3779b97f4a7c15U;
    return (BgLookup *)&realm->lookups[hash >> (64 - BG_LOOKUP_BITS)];
}

static BgRow *search(const BgRealm *realm, int32_t owner, uint64_t key) {
    if (owner == 0) {
        return bg_realm_rows_get(&realm->tables[bg_key_table(key)].realm_rows, key);
    }
    const BgPlayerRows *owned = bg_player_rows(realm, owner);
    int64_t first = bg_player_rows_first(owned, bg_key_table(key));
    if (first < 0 || owned->rows[first]->key == key) {
        return first < 0 ? NULL : owned->rows[first];
    }
    uint32_t at = bg_player_rows_seek(owned, (uint32_t)first, key);
    return at < owned->count && owned->rows[at]->key == key ? owned->rows[at] : NULL;
}

BgRow *bg_row_at(const BgRealm *realm, int32_t owner, uint64_t key) {
    BgLookup *last = lookup_of(realm, owner, key);
    if (last->key != key || last->owner != owner) {
        *last = (BgLookup){key, owner, search(realm, owner, key)};
    }
    return last->row;
}

const char *bg_row_misfit(const BgTable *table, int64_t owner, int64_t id) {
    bool of_realm = table->ownership == BG_ONE_PER_REALM || table->ownership == BG_MANY_PER_REALM;
    bool single = table->ownership == BG_ONE_PER_REALM || table->ownership == BG_ONE_PER_PLAYER;
    int64_t lowest = table->ownership == BG_MANY_PER_OWNER ? 0 : 1;
    if (of_realm ? owner != 0 : (owner < lowest || owner > BG_MAX_PLAYER)) {
        return "its owner is out of range";
    }
    if (single ? id != 0 : (id < table->numbered || id > BG_MAX_ID)) {
        return "its id is out of range";
    }
    return NULL;
}

static bool reserve_place(BgRealm *realm, int32_t owner, uint64_t key) {
    size_t owners = (size_t)owner + 1;
    if (owners > realm->player_rows.count) {
        if (!BG_RESERVE(realm, realm->player_rows, owners)) {
            return false;
        }
        memset(realm->player_rows.items + realm->player_rows.count, 0,
               (owners - realm->player_rows.count) * sizeof(BgPlayerRows));
        realm->player_rows.count = owners;
    }
    return owner == 0
               ? bg_realm_rows_reserve(realm, &realm->tables[bg_key_table(key)].realm_rows, key)
               : bg_player_rows_reserve(realm, &realm->player_rows.items[owner]);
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
        if (table->release) {
            table->release(row->value);
        }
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
    *lookup_of(realm, either->owner, either->key) = (BgLookup){either->key, either->owner, after};
    if (either->owner != 0) {
        bg_player_rows_swap(&realm->player_rows.items[either->owner], either->key, before, after);
    } else if (after) {
        bg_realm_rows_put(&installed->realm_rows, after->key, after);
    } else {
        bg_realm_rows_remove(&installed->realm_rows, before->key);
    }
    installed->rows += !before - !after;
    if (table->stands_for) {
        realm->contracts[bg_contract_slot(realm, table->stands_for)].row =
            after ? after->value : NULL;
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

static void free_realm_rows(BgRealm *realm, BgRealmRows *sorted) {
    for (size_t i = 0; i < sorted->entries.count; i++) {
        for (int32_t slot = 0; slot < sorted->entries.items[i].count; slot++) {
            bg_row_free(realm, sorted->entries.items[i].page->items[slot]);
        }
    }
    bg_realm_rows_free(sorted);
}

void bg_rows_free(BgRealm *realm) {
    for (int table = 0; table < BG_MAX_TABLES; table++) {
        free_realm_rows(realm, &realm->tables[table].realm_rows);
        free(realm->tables[table].index.slots);
    }
    for (size_t owner = 0; owner < realm->player_rows.count; owner++) {
        BgPlayerRows *owned = &realm->player_rows.items[owner];
        for (uint32_t i = 0; i < owned->count; i++) {
            bg_row_free(realm, owned->rows[i]);
        }
        free(owned->rows);
    }
    bg_pool_free(&realm->pool);
    free(realm->player_rows.items);
    free(realm->timers.items);
}
