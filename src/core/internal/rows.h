// Where rows are kept: a player's in one sorted array, the realm's in each table's pages, and also
// in their table's index, and timers in the heap. Room is reserved before a write and not given
// back until its transaction has ended, so undoing one cannot fail.
#pragma once

#include "core/internal/row.h"
#include "core/internal/squeeze.h"

// A row that is in no place yet, with room reserved for it. NULL if memory is short.
BgRow *bg_row_create(BgRealm *realm, int32_t owner, uint64_t key, const void *value);

// Puts `after` everywhere in place of `before`, which has the same owner and key. One may be NULL.
void bg_row_swap(BgRealm *realm, BgRow *before, BgRow *after);

// Of a row that is in no place.
void bg_row_free(BgRealm *realm, BgRow *row);

BgRow *bg_row_at(const BgRealm *realm, int32_t owner, uint64_t key);

typedef struct {
    alignas(int64_t) char bytes[BG_MAX_SQUEEZED_SIZE];
} BgRowRoom;

// The row's value as its shape describes it: in place or, if it is squeezed, in `room`.
static inline const void *bg_row_whole(const BgRow *row, BgRowRoom *room) {
    if (row->plain == 0) {
        return row->value;
    }
    bg_copy_row(row->value, room);
    return room;
}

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

// With what orders it, so that sifting reads no row.
typedef struct {
    BgTime due;
    int64_t id;
    BgRow *row;
} BgWaiting;

// The waiting timers; the first is due first. A timer's row has its slot here behind its value.
typedef struct {
    BgWaiting *items;
    size_t count;
    size_t capacity;
} BgHeap;

typedef uint32_t BgHeapSlot;

void bg_heap_add(BgHeap *heap, BgRow *timer);
void bg_heap_remove(BgHeap *heap, const BgRow *timer);
