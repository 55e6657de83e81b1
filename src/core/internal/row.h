// One row in memory.
#pragma once

#include <stdalign.h>

#include "core/tables.h"

typedef struct {
    uint64_t key; // see bg_row_key
    int32_t owner;
    uint16_t size; // of `value`
    uint8_t plain; // of a squeezed row, the bytes that stand as they are; otherwise 0
    bool changed;  // listed for the store
    alignas(int64_t) char value[];
} BgRow;

// Orders an owner's rows by table, then id.
static inline uint64_t bg_row_key(int table, int64_t id) {
    return (uint64_t)table << 48 | (uint64_t)id;
}

static inline int bg_key_table(uint64_t key) {
    return (int)(key >> 48);
}
static inline int64_t bg_key_id(uint64_t key) {
    return (int64_t)(key & BG_MAX_ID);
}

static inline BgRow *bg_row_of(const void *value) {
    return (BgRow *)(void *)((char *)value - offsetof(BgRow, value));
}
