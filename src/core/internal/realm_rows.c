#include "core/internal/realm_rows.h"

#include <stdlib.h>
#include <string.h>

#include "core/fixed.h"

typedef struct {
    BgPageEntry *entry;
    int32_t slot; // of the first key that is the sought one or more; may be the page's count
    bool exact;
} Place;

static BgPageEntry *last_entry(const BgRealmRows *sorted) {
    return &sorted->entries.items[sorted->entries.count - 1];
}

// There is at least one page. Neither search branches on a key, as such a branch is a coin's toss.
static Place seek(const BgRealmRows *sorted, uint64_t key) {
    BgPageEntry *entry = last_entry(sorted);
    // Loading, and most tables in play, add at the end.
    if (entry->count > 0 && entry->page->keys[entry->count - 1] < key) {
        return (Place){entry, entry->count, false};
    }
    entry = sorted->entries.items;
    for (size_t span = sorted->entries.count; span > 1; span -= span / 2) {
        entry += entry[span / 2].low <= key ? span / 2 : 0;
    }
    const uint64_t *keys = entry->page->keys;
    int32_t slot = 0;
    for (int32_t span = entry->count; span > 0; span /= 2) {
        slot += keys[slot + span / 2] < key ? span - span / 2 : 0;
    }
    return (Place){entry, slot, slot < entry->count && keys[slot] == key};
}

void *bg_realm_rows_get(const BgRealmRows *sorted, uint64_t key) {
    if (sorted->count == 0) {
        return NULL;
    }
    Place at = seek(sorted, key);
    return at.exact ? at.entry->page->items[at.slot] : NULL;
}

void *bg_realm_rows_from(const BgRealmRows *sorted, uint64_t key) {
    if (sorted->count == 0) {
        return NULL;
    }
    Place at = seek(sorted, key);
    for (; at.slot == at.entry->count; at.entry++, at.slot = 0) {
        if (at.entry == last_entry(sorted)) {
            return NULL;
        }
    }
    return at.entry->page->items[at.slot];
}

void *bg_realm_rows_before(const BgRealmRows *sorted, uint64_t key) {
    if (sorted->count == 0) {
        return NULL;
    }
    Place at = seek(sorted, key);
    for (; at.slot == 0; at.slot = (--at.entry)->count) {
        if (at.entry == sorted->entries.items) {
            return NULL;
        }
    }
    return at.entry->page->items[at.slot - 1];
}

int32_t bg_realm_rows_position(const BgRealmRows *sorted, uint64_t key) {
    if (sorted->count == 0) {
        return 0;
    }
    Place at = seek(sorted, key);
    for (const BgPageEntry *entry = sorted->entries.items; entry < at.entry; entry++) {
        at.slot += entry->count;
    }
    return at.slot;
}

void bg_realm_rows_read(const BgRealmRows *sorted, int32_t position, int32_t count,
                        uint64_t *keys) {
    for (const BgPageEntry *entry = sorted->entries.items; count > 0; entry++) {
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

static void move_slots(const BgRealmRows *sorted, BgRowPage *to, int32_t to_slot,
                       const BgRowPage *from, int32_t from_slot, int32_t count) {
    memmove(to->keys + to_slot, from->keys + from_slot, (size_t)count * sizeof to->keys[0]);
    if (!sorted->bare) {
        memmove(to->items + to_slot, from->items + from_slot, (size_t)count * sizeof to->items[0]);
    }
}

static BgPageEntry *add_page(BgRealm *realm, BgRealmRows *sorted, size_t position, uint64_t low) {
    size_t size = sizeof(BgRowPage) + (sorted->bare ? 0 : BG_PAGE_SLOTS * sizeof(void *));
    BgRowPage *page = BG_RESERVE(realm, sorted->entries, sorted->entries.count + 1)
                          ? bg_allocate(realm, NULL, size)
                          : NULL;
    if (!page) {
        return NULL;
    }
    BgPageEntry *entry = sorted->entries.items + position;
    memmove(entry + 1, entry, (sorted->entries.count++ - position) * sizeof *entry);
    *entry = (BgPageEntry){low, page};
    return entry;
}

bool bg_realm_rows_reserve(BgRealm *realm, BgRealmRows *sorted, uint64_t key) {
    if (sorted->entries.count == 0) {
        return add_page(realm, sorted, 0, 0) != NULL;
    }
    Place at = seek(sorted, key);
    if (at.exact || at.entry->count < BG_PAGE_SLOTS) {
        return true;
    }
    // A table that grows at its end leaves full pages behind.
    bool at_end = at.entry == last_entry(sorted) && at.slot == BG_PAGE_SLOTS;
    int32_t kept = at_end ? BG_PAGE_SLOTS : BG_PAGE_SLOTS / 2;
    BgPageEntry *added = add_page(realm, sorted, (size_t)(at.entry - sorted->entries.items) + 1,
                                  at_end ? key : at.entry->page->keys[kept]);
    if (added) {
        added[-1].count = kept;
        added->count = BG_PAGE_SLOTS - kept;
        move_slots(sorted, added->page, 0, added[-1].page, kept, added->count);
    }
    return added != NULL;
}

void bg_realm_rows_put(BgRealmRows *sorted, uint64_t key, void *item) {
    Place at = seek(sorted, key);
    BgRowPage *page = at.entry->page;
    if (!at.exact) {
        move_slots(sorted, page, at.slot + 1, page, at.slot, at.entry->count++ - at.slot);
        page->keys[at.slot] = key;
        sorted->count++;
    }
    if (!sorted->bare) {
        page->items[at.slot] = item;
    }
}

void bg_realm_rows_remove(BgRealmRows *sorted, uint64_t key) {
    Place at = seek(sorted, key);
    BgRowPage *page = at.entry->page;
    move_slots(sorted, page, at.slot, page, at.slot + 1, --at.entry->count - at.slot);
    sorted->count--;
}

static bool join_with_next(BgRealmRows *sorted, BgPageEntry *entry) {
    BgPageEntry *next = entry + 1;
    if (entry->count > 0 && next->count > 0 && entry->count + next->count > BG_PAGE_SLOTS / 2) {
        return false;
    }
    move_slots(sorted, entry->page, entry->count, next->page, 0, next->count);
    entry->count += next->count;
    free(next->page);
    memmove(next, next + 1, (size_t)(last_entry(sorted) - next) * sizeof *next);
    sorted->entries.count--;
    return true;
}

void bg_realm_rows_tidy(BgRealmRows *sorted, uint64_t key) {
    BgPageEntry *entry = seek(sorted, key).entry;
    if (!(entry < last_entry(sorted) && join_with_next(sorted, entry)) &&
        entry > sorted->entries.items) {
        join_with_next(sorted, entry - 1);
    }
}

void bg_realm_rows_free(BgRealmRows *sorted) {
    for (size_t i = 0; i < sorted->entries.count; i++) {
        free(sorted->entries.items[i].page);
    }
    free(sorted->entries.items);
    *sorted = (BgRealmRows){.bare = sorted->bare};
}
