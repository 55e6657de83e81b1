// A player's rows, in order of key. Behind the array of rows stand their tables' numbers, a byte
// each and ended by 0, so that finding a table reads no row.
#pragma once

#include <string.h>

#include "core/internal/row.h"

typedef struct {
    BgRow **rows;
    uint32_t count;
    uint32_t capacity;
} BgPlayerRows;

// Only of a player who has had a row.
static inline uint8_t *bg_player_rows_tables(const BgPlayerRows *owned) {
    return (uint8_t *)(owned->rows + owned->capacity);
}

// The position of the table's first row, or -1.
static inline int64_t bg_player_rows_first(const BgPlayerRows *owned, int table) {
    const uint8_t *found =
        owned->count > 0 ? memchr(bg_player_rows_tables(owned), table, owned->count) : NULL;
    return found ? found - bg_player_rows_tables(owned) : -1;
}

// The position of the first row whose key is `key` or more. None before `from` is.
uint32_t bg_player_rows_seek(const BgPlayerRows *owned, uint32_t from, uint64_t key);

// Makes room for one more row. False if memory is short.
bool bg_player_rows_reserve(BgRealm *realm, BgPlayerRows *owned);

// Puts `after` in the place of `before`, which has the same key. One may be NULL.
void bg_player_rows_swap(BgPlayerRows *owned, uint64_t key, const BgRow *before, BgRow *after);
