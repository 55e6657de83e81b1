#include "core/internal/rack.h"

#include <stdlib.h>
#include <string.h>

#include "core/fixed.h"

typedef struct {
    BgRackEntry *entry;
    int32_t slot; // of the first key that is the sought one or more; may be the page's count
    bool exact;
} Place;

static BgRackEntry *last_entry(const BgRack *rack) {
    return &rack->entries.items[rack->entries.count - 1];
}

// The rack has a page. Neither search branches on a key, as such a branch is a coin's toss.
static Place seek(const BgRack *rack, uint64_t key) {
    BgRackEntry *entry = last_entry(rack);
    // Loading, and most tables in play, add at the end.
    if (entry->count > 0 && entry->page->keys[entry->count - 1] < key) {
        return (Place){entry, entry->count, false};
    }
    entry = rack->entries.items;
    for (size_t span = rack->entries.count; span > 1; span -= span / 2) {
        entry += entry[span / 2].low <= key ? span / 2 : 0;
    }
    const uint64_t *keys = entry->page->keys;
    int32_t slot = 0;
    for (int32_t span = entry->count; span > 0; span /= 2) {
        slot += keys[slot + span / 2] < key ? span - span / 2 : 0;
    }
    return (Place){entry, slot, slot < entry->count && keys[slot] == key};
}

void *bg_rack_get(const BgRack *rack, uint64_t key) {
    if (rack->count == 0) {
        return NULL;
    }
    Place at = seek(rack, key);
    return at.exact ? at.entry->page->items[at.slot] : NULL;
}

void *bg_rack_from(const BgRack *rack, uint64_t key) {
    if (rack->count == 0) {
        return NULL;
    }
    Place at = seek(rack, key);
    for (; at.slot == at.entry->count; at.entry++, at.slot = 0) {
        if (at.entry == last_entry(rack)) {
            return NULL;
        }
    }
    return at.entry->page->items[at.slot];
}

void *bg_rack_before(const BgRack *rack, uint64_t key) {
    if (rack->count == 0) {
        return NULL;
    }
    Place at = seek(rack, key);
    for (; at.slot == 0; at.slot = (--at.entry)->count) {
        if (at.entry == rack->entries.items) {
            return NULL;
        }
    }
    return at.entry->page->items[at.slot - 1];
}

int32_t bg_rack_position(const BgRack *rack, uint64_t key) {
    if (rack->count == 0) {
        return 0;
    }
    Place at = seek(rack, key);
    for (const BgRackEntry *entry = rack->entries.items; entry < at.entry; entry++) {
        at.slot += entry->count;
    }
    return at.slot;
}

void bg_rack_read(const BgRack *rack, int32_t position, int32_t count, uint64_t *keys) {
    for (const BgRackEntry *entry = rack->entries.items; count > 0; entry++) {
        if (position >= entry->count) {
            position -= entry->count;
            continue;
        }
        int32_t taken = (int32_t)bg_min(count, entry->count - position);
        memcpy(keys, entry->page->keys + position, (size_t)taken * sizeof *keys);
        keys += taken;
        count -= taken;
        position = 0;
    }
}

static void move_slots(const BgRack *rack, BgRackPage *to, int32_t to_slot, const BgRackPage *from,
                       int32_t from_slot, int32_t count) {
    memmove(to->keys + to_slot, from->keys + from_slot, (size_t)count * sizeof to->keys[0]);
    if (!rack->bare) {
        memmove(to->items + to_slot, from->items + from_slot, (size_t)count * sizeof to->items[0]);
    }
}

static BgRackEntry *add_page(BgRealm *realm, BgRack *rack, size_t position, uint64_t low) {
    size_t size = sizeof(BgRackPage) + (rack->bare ? 0 : BG_PAGE_SLOTS * sizeof(void *));
    BgRackPage *page = BG_RESERVE(realm, rack->entries, rack->entries.count + 1)
                           ? bg_allocate(realm, NULL, size)
                           : NULL;
    if (!page) {
        return NULL;
    }
    BgRackEntry *entry = rack->entries.items + position;
    memmove(entry + 1, entry, (rack->entries.count++ - position) * sizeof *entry);
    *entry = (BgRackEntry){low, page};
    return entry;
}

bool bg_rack_reserve(BgRealm *realm, BgRack *rack, uint64_t key) {
    if (rack->entries.count == 0) {
        return add_page(realm, rack, 0, 0) != NULL;
    }
    Place at = seek(rack, key);
    if (at.exact || at.entry->count < BG_PAGE_SLOTS) {
        return true;
    }
    // A table that grows at its end leaves full pages behind.
    bool at_end = at.entry == last_entry(rack) && at.slot == BG_PAGE_SLOTS;
    int32_t kept = at_end ? BG_PAGE_SLOTS : BG_PAGE_SLOTS / 2;
    BgRackEntry *added = add_page(realm, rack, (size_t)(at.entry - rack->entries.items) + 1,
                                  at_end ? key : at.entry->page->keys[kept]);
    if (added) {
        added[-1].count = kept;
        added->count = BG_PAGE_SLOTS - kept;
        move_slots(rack, added->page, 0, added[-1].page, kept, added->count);
    }
    return added != NULL;
}

void bg_rack_put(BgRack *rack, uint64_t key, void *item) {
    Place at = seek(rack, key);
    BgRackPage *page = at.entry->page;
    if (!at.exact) {
        move_slots(rack, page, at.slot + 1, page, at.slot, at.entry->count++ - at.slot);
        page->keys[at.slot] = key;
        rack->count++;
    }
    if (!rack->bare) {
        page->items[at.slot] = item;
    }
}

void bg_rack_remove(BgRack *rack, uint64_t key) {
    Place at = seek(rack, key);
    BgRackPage *page = at.entry->page;
    move_slots(rack, page, at.slot, page, at.slot + 1, --at.entry->count - at.slot);
    rack->count--;
}

static bool join_with_next(BgRack *rack, BgRackEntry *entry) {
    BgRackEntry *next = entry + 1;
    if (entry->count > 0 && next->count > 0 && entry->count + next->count > BG_PAGE_SLOTS / 2) {
        return false;
    }
    move_slots(rack, entry->page, entry->count, next->page, 0, next->count);
    entry->count += next->count;
    free(next->page);
    memmove(next, next + 1, (size_t)(last_entry(rack) - next) * sizeof *next);
    rack->entries.count--;
    return true;
}

void bg_rack_tidy(BgRack *rack, uint64_t key) {
    BgRackEntry *entry = seek(rack, key).entry;
    if (!(entry < last_entry(rack) && join_with_next(rack, entry)) && entry > rack->entries.items) {
        join_with_next(rack, entry - 1);
    }
}

void bg_rack_free(BgRack *rack) {
    for (size_t i = 0; i < rack->entries.count; i++) {
        free(rack->entries.items[i].page);
    }
    free(rack->entries.items);
    *rack = (BgRack){.bare = rack->bare};
}
