#include "core/internal/player_rows.h"

#include "core/internal/memory.h"

uint32_t bg_player_rows_seek(const BgPlayerRows *owned, uint32_t from, uint64_t key) {
    int table = bg_key_table(key);
    bool at_start = bg_key_id(key) == 0;
    // Most tables are short, and a search starts at the table's first row.
    uint32_t end = owned->count;
    for (uint32_t reach = 4; reach <= 64 && from + reach < end; reach *= 4) {
        end = bg_player_rows_tables(owned)[from + reach] > table ? from + reach : end;
    }
    while (from < end) {
        uint32_t middle = from + (end - from) / 2;
        int there = bg_player_rows_tables(owned)[middle];
        if (there < table || (there == table && !at_start && owned->rows[middle]->key < key)) {
            from = middle + 1;
        } else {
            end = middle;
        }
    }
    return from;
}

bool bg_player_rows_reserve(BgRealm *realm, BgPlayerRows *owned) {
    if (owned->count < owned->capacity) {
        return true;
    }
    // Slowly, as every player carries what is spare.
    uint32_t capacity = owned->capacity + owned->capacity / 8 + 8;
    BgRow **rows = bg_allocate(realm, owned->rows, capacity * (sizeof(BgRow *) + 1) + 1);
    if (!rows) {
        return false;
    }
    memmove(rows + capacity, rows + owned->capacity, owned->count);
    *owned = (BgPlayerRows){rows, owned->count, capacity};
    bg_player_rows_tables(owned)[owned->count] = 0;
    return true;
}

void bg_player_rows_swap(BgPlayerRows *owned, uint64_t key, const BgRow *before, BgRow *after) {
    uint8_t *tables = bg_player_rows_tables(owned);
    uint32_t count = owned->count;
    bool at_end = !before && (count == 0 || (tables[count - 1] <= bg_key_table(key) &&
                                             owned->rows[count - 1]->key < key));
    uint32_t at = at_end ? count : bg_player_rows_seek(owned, 0, key);
    if (!after) {
        memmove(owned->rows + at, owned->rows + at + 1, (count - at - 1) * sizeof(BgRow *));
        memmove(tables + at, tables + at + 1, count - at);
        owned->count--;
        return;
    }
    if (!before) {
        memmove(owned->rows + at + 1, owned->rows + at, (count - at) * sizeof(BgRow *));
        memmove(tables + at + 1, tables + at, count - at + 1);
        tables[at] = (uint8_t)bg_key_table(key);
        owned->count++;
    }
    owned->rows[at] = after;
}
