#include <stdlib.h>
#include <string.h>

#include "core/internal/memory.h"
#include "core/internal/rows.h"
#include "core/random.h"

static size_t home_of(const BgIndex *index, uint64_t key) {
    return bg_mix(key) & (index->capacity - 1);
}

// The slot that holds `key`, or the empty one where it would go.
static size_t slot_for(const BgIndex *index, uint64_t key) {
    size_t at = home_of(index, key);
    while (index->slots[at].row && index->slots[at].key != key) {
        at = (at + 1) & (index->capacity - 1);
    }
    return at;
}

bool bg_index_reserve(BgRealm *realm, BgIndex *index) {
    if (index->count < index->capacity - index->capacity / 5) {
        return true;
    }
    BgIndex grown = {.capacity = index->capacity ? index->capacity * 2 : 16};
    grown.slots = bg_allocate(realm, NULL, grown.capacity * sizeof(BgIndexSlot));
    if (!grown.slots) {
        return false;
    }
    memset(grown.slots, 0, grown.capacity * sizeof(BgIndexSlot));
    for (size_t i = 0; i < index->capacity; i++) {
        if (index->slots[i].row) {
            bg_index_add(&grown, index->slots[i].key, index->slots[i].row);
        }
    }
    free(index->slots);
    *index = grown;
    return true;
}

BgRow *bg_index_find(const BgIndex *index, uint64_t key) {
    return index->count > 0 ? index->slots[slot_for(index, key)].row : NULL;
}

void bg_index_add(BgIndex *index, uint64_t key, BgRow *row) {
    index->slots[slot_for(index, key)] = (BgIndexSlot){key, row};
    index->count++;
}

void bg_index_remove(BgIndex *index, uint64_t key) {
    size_t mask = index->capacity - 1;
    size_t hole = slot_for(index, key);
    // Later entries of the run move back into the hole, unless that would pass their home.
    for (size_t at = (hole + 1) & mask; index->slots[at].row; at = (at + 1) & mask) {
        if (((at - home_of(index, index->slots[at].key)) & mask) >= ((at - hole) & mask)) {
            index->slots[hole] = index->slots[at];
            hole = at;
        }
    }
    index->slots[hole].row = NULL;
    index->count--;
}
