#include "core/internal/shelf.h"

#include "core/internal/memory.h"

uint32_t bg_shelf_seek(const BgShelf *shelf, uint32_t from, uint64_t key) {
    int table = bg_key_table(key);
    bool at_start = bg_key_id(key) == 0;
    for (uint32_t end = shelf->count; from < end;) {
        uint32_t middle = from + (end - from) / 2;
        int there = bg_shelf_tables(shelf)[middle];
        if (there < table || (there == table && !at_start && shelf->rows[middle]->key < key)) {
            from = middle + 1;
        } else {
            end = middle;
        }
    }
    return from;
}

bool bg_shelf_reserve(BgRealm *realm, BgShelf *shelf) {
    if (shelf->count < shelf->capacity) {
        return true;
    }
    // Slowly, as every city carries what is spare.
    uint32_t capacity = shelf->capacity + shelf->capacity / 8 + 8;
    BgRow **rows = bg_allocate(realm, shelf->rows, capacity * (sizeof(BgRow *) + 1) + 1);
    if (!rows) {
        return false;
    }
    memmove(rows + capacity, rows + shelf->capacity, shelf->count);
    *shelf = (BgShelf){rows, shelf->count, capacity};
    bg_shelf_tables(shelf)[shelf->count] = 0;
    return true;
}

void bg_shelf_swap(BgShelf *shelf, uint64_t key, const BgRow *before, BgRow *after) {
    uint8_t *tables = bg_shelf_tables(shelf);
    uint32_t count = shelf->count;
    bool at_end = !before && (count == 0 || (tables[count - 1] <= bg_key_table(key) &&
                                             shelf->rows[count - 1]->key < key));
    uint32_t at = at_end ? count : bg_shelf_seek(shelf, 0, key);
    if (!after) {
        memmove(shelf->rows + at, shelf->rows + at + 1, (count - at - 1) * sizeof(BgRow *));
        memmove(tables + at, tables + at + 1, count - at);
        shelf->count--;
        return;
    }
    if (!before) {
        memmove(shelf->rows + at + 1, shelf->rows + at, (count - at) * sizeof(BgRow *));
        memmove(tables + at + 1, tables + at, count - at + 1);
        tables[at] = (uint8_t)bg_key_table(key);
        shelf->count++;
    }
    shelf->rows[at] = after;
}
