// Memory for rows. Small ones are cut one after another from large blocks, with no header, so a
// player who was loaded or added lies together. A piece that is given back waits for the next of
// its size; blocks are freed only with the pool.
#pragma once

#include "core/ids.h"

#define BG_POOL_STEP 8
#define BG_POOL_LARGEST 320

typedef struct BgPiece BgPiece;

typedef struct {
    size_t largest; // a larger piece is an allocation of its own; at most BG_POOL_LARGEST
    BgPiece *spare[BG_POOL_LARGEST / BG_POOL_STEP + 1]; // by size
    BgPiece *blocks;
    size_t block_size; // of the newest
    char *unused;
    size_t unused_size;
} BgPool;

// NULL if memory is short. `size` is above 0.
void *bg_pool_take(BgRealm *realm, BgPool *pool, size_t size);
void bg_pool_give(BgPool *pool, void *memory, size_t size);
void bg_pool_free(BgPool *pool);
