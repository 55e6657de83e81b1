// A player's rows, in order of key. Behind the array of rows stand their tables' numbers, a byte
// each and ended by 0, so that finding a table reads no row.
#pragma once

#include <string.h>

#include "core/internal/row.h"

typedef struct {
    BgRow **rows;
    uint32_t count;
    uint32_t capacity;
} BgShelf;

// Only of a shelf that has had a row.
static inline uint8_t *bg_shelf_tables(const BgShelf *shelf) {
    return (uint8_t *)(shelf->rows + shelf->capacity);
}

// The position of the table's first row, or -1.
static inline int64_t bg_shelf_first(const BgShelf *shelf, int table) {
    const uint8_t *found =
        shelf->count > 0 ? memchr(bg_shelf_tables(shelf), table, shelf->count) : NULL;
    return found ? found - bg_shelf_tables(shelf) : -1;
}

// The position of the first row whose key is `key` or more. None before `from` is.
uint32_t bg_shelf_seek(const BgShelf *shelf, uint32_t from, uint64_t key);

// Makes room for one more row. False if memory is short.
bool bg_shelf_reserve(BgRealm *realm, BgShelf *shelf);

// Puts `after` in the place of `before`, which has the same key. One may be NULL.
void bg_shelf_swap(BgShelf *shelf, uint64_t key, const BgRow *before, BgRow *after);
