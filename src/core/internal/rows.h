// Where rows are kept: on their owner's shelf, in their table's index, and timers in the heap.
// Room is reserved before a write and never given back, so undoing one cannot fail.
#pragma once

#include <stdalign.h>

#include "core/tables.h"

typedef struct {
    uint64_t key; // see bg_row_key
    int32_t owner;
    uint32_t heap_slot; // of a waiting timer
    uint32_t size;      // of `value`
    bool changed;       // listed for the store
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

// Rows in order of key.
typedef struct {
    BgRow **rows;
    uint32_t count;
    uint32_t capacity;
} BgShelf;

// NULL for an owner that never had a row.
const BgShelf *bg_shelf(const BgRealm *realm, int table, int32_t owner);

// The position of the first row whose key is `key` or more.
uint32_t bg_shelf_seek(const BgRealm *realm, const BgShelf *shelf, uint64_t key);

BgRow *bg_row_at(const BgRealm *realm, int32_t owner, uint64_t key);

// A row that is in no place yet, with room reserved for it. NULL if memory is short.
BgRow *bg_row_create(BgRealm *realm, int32_t owner, uint64_t key, const void *value);

// Puts `after` everywhere in place of `before`, which has the same owner and key. One may be NULL.
void bg_row_swap(BgRealm *realm, BgRow *before, BgRow *after);

void bg_rows_free(BgRealm *realm);

typedef struct {
    uint64_t key;
    BgRow *row; // NULL in an empty slot
} BgIndexSlot;

// A hash table with linear probing.
typedef struct {
    BgIndexSlot *slots;
    size_t count;
    size_t capacity; // 0 or a power of two
} BgIndex;

bool bg_index_reserve(BgRealm *realm, BgIndex *index);
BgRow *bg_index_find(const BgIndex *index, uint64_t key);
void bg_index_add(BgIndex *index, uint64_t key, BgRow *row);
void bg_index_remove(BgIndex *index, uint64_t key);

// The waiting timers; the first is due first.
typedef struct {
    BgRow **items;
    size_t count;
    size_t capacity;
} BgHeap;

void bg_heap_add(BgHeap *heap, BgRow *timer);
void bg_heap_remove(BgHeap *heap, const BgRow *timer);
