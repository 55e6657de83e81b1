#include "core/internal/pool.h"

#include <stdlib.h>

#include "core/fixed.h"
#include "core/internal/memory.h"

// Blocks double, so that a small realm stays small and a large one can lie in huge pages.
#define FIRST_BLOCK ((int64_t)64 << 10)
#define LARGEST_BLOCK ((int64_t)32 << 20)

struct BgPiece {
    BgPiece *next;
};

static size_t steps_in(size_t size) {
    return (size + BG_POOL_STEP - 1) / BG_POOL_STEP;
}

static void push(BgPiece **list, void *memory) {
    BgPiece *piece = memory;
    piece->next = *list;
    *list = piece;
}

static bool add_block(BgRealm *realm, BgPool *pool) {
    size_t size = (size_t)bg_clamp(2 * (int64_t)pool->block_size, FIRST_BLOCK, LARGEST_BLOCK);
    char *block = bg_allocate(realm, NULL, size);
    if (!block) {
        return false;
    }
    push(&pool->blocks, block);
    pool->block_size = size;
    pool->unused = block + BG_POOL_STEP;
    pool->unused_size = size - BG_POOL_STEP;
    return true;
}

void *bg_pool_take(BgRealm *realm, BgPool *pool, size_t size) {
    if (size > pool->largest) {
        return bg_allocate(realm, NULL, size);
    }
    BgPiece *spare = pool->spare[steps_in(size)];
    if (spare) {
        pool->spare[steps_in(size)] = spare->next;
        return spare;
    }
    size = steps_in(size) * BG_POOL_STEP;
    if (size > pool->unused_size && !add_block(realm, pool)) {
        return NULL;
    }
    pool->unused += size;
    pool->unused_size -= size;
    return pool->unused - size;
}

void bg_pool_give(BgPool *pool, void *memory, size_t size) {
    if (size > pool->largest) {
        free(memory);
    } else {
        push(&pool->spare[steps_in(size)], memory);
    }
}

void bg_pool_free(BgPool *pool) {
    while (pool->blocks) {
        BgPiece *block = pool->blocks;
        pool->blocks = block->next;
        free(block);
    }
}
