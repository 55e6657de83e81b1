// The core's memory: growing arrays and an arena, all through the host's allocator.
#pragma once

#include "core/ids.h"

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be bracketed
#define BG_ARRAY(Type) \
    struct { \
        Type *items; \
        size_t count; \
        size_t capacity; \
    }
// NOLINTEND(bugprone-macro-parentheses)

// Like realloc.
void *bg_allocate(BgRealm *realm, void *old, size_t size);

// `items` is the address of the array's pointer. False, with nothing changed, if memory is short.
bool bg_make_room(BgRealm *realm, void *items, size_t *capacity, size_t count, size_t item_size);

#define BG_RESERVE(realm, array, wanted) \
    ((wanted) <= (array).capacity || \
     bg_make_room(realm, &(array).items, &(array).capacity, wanted, sizeof *(array).items))

// Empties an array, and gives back its memory if one large transaction has swollen it.
void bg_relax(void *items, size_t *count, size_t *capacity, size_t item_size);

#define BG_RELAX(array) \
    bg_relax(&(array).items, &(array).count, &(array).capacity, sizeof *(array).items)

typedef struct BgBlock BgBlock;

typedef struct {
    BgBlock *newest;
} BgArena;

// NULL if memory is short.
void *bg_arena_take(BgRealm *realm, BgArena *arena, size_t size);

// Forgets all that was taken, and keeps one block for the next use.
void bg_arena_clear(BgArena *arena);
void bg_arena_free(BgArena *arena);
