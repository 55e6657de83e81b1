#include "core/internal/memory.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "core/internal/state.h"

#define BLOCK_SIZE ((size_t)64 * 1024)
#define SWOLLEN_SIZE ((size_t)1024 * 1024)

void *bg_allocate(BgRealm *realm, void *old, size_t size) {
    const BgHost *host = &realm->host;
    void *memory = host->allocate ? host->allocate(host->context, old, size) : realloc(old, size);
    realm->failed_allocations += memory == NULL;
    return memory;
}

bool bg_make_room(BgRealm *realm, void *items, size_t *capacity, size_t count, size_t item_size) {
    void *old = NULL;
    memcpy(&old, items, sizeof old);
    size_t wanted = count + count / 2 + 4;
    void *grown = bg_allocate(realm, old, wanted * item_size);
    if (!grown) {
        return false;
    }
    memcpy(items, &grown, sizeof grown);
    *capacity = wanted;
    return true;
}

void bg_relax(void *items, size_t *count, size_t *capacity, size_t item_size) {
    *count = 0;
    if (*capacity * item_size > SWOLLEN_SIZE) {
        void *old = NULL;
        memcpy(&old, items, sizeof old);
        free(old);
        memcpy(items, &(void *){NULL}, sizeof old);
        *capacity = 0;
    }
}

struct BgBlock {
    BgBlock *older;
    size_t used;
    size_t size;
    alignas(max_align_t) char bytes[];
};

void *bg_arena_take(BgRealm *realm, BgArena *arena, size_t size) {
    if (size > SIZE_MAX / 2) {
        return NULL;
    }
    size = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    BgBlock *block = arena->newest;
    if (!block || size > block->size - block->used) {
        size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        block = bg_allocate(realm, NULL, sizeof(BgBlock) + room);
        if (!block) {
            return NULL;
        }
        *block = (BgBlock){.older = arena->newest, .size = room};
        arena->newest = block;
    }
    block->used += size;
    return block->bytes + block->used - size;
}

static void drop_newest(BgArena *arena) {
    BgBlock *older = arena->newest->older;
    free(arena->newest);
    arena->newest = older;
}

void bg_arena_clear(BgArena *arena) {
    while (arena->newest && (arena->newest->older || arena->newest->size > BLOCK_SIZE)) {
        drop_newest(arena);
    }
    if (arena->newest) {
        arena->newest->used = 0;
    }
}

void bg_arena_free(BgArena *arena) {
    while (arena->newest) {
        drop_newest(arena);
    }
}
