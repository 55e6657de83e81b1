// A sorted map for long tables: pages of keys, so that a write moves one page and not the table.
//
// Until bg_rack_tidy a page's range of keys only narrows. So writes that are undone in reverse
// order always fit, with no new memory.
#pragma once

#include "core/internal/memory.h"

#define BG_PAGE_SLOTS 128

typedef struct {
    uint64_t keys[BG_PAGE_SLOTS];
    void *items[]; // as many, or none in a bare rack
} BgRackPage;

typedef struct {
    uint64_t low; // the least key that belongs here
    BgRackPage *page;
    int32_t count; // may be 0
} BgRackEntry;

typedef struct {
    BG_ARRAY(BgRackEntry) entries;
    int32_t count;
    bool bare; // keys alone, with no items
} BgRack;

// Each returns NULL when there is none: the item of that key, the first from it, the last before
// it.
void *bg_rack_get(const BgRack *rack, uint64_t key);
void *bg_rack_from(const BgRack *rack, uint64_t key);
void *bg_rack_before(const BgRack *rack, uint64_t key);

// How many keys are less than `key`.
int32_t bg_rack_position(const BgRack *rack, uint64_t key);

// Copies `count` keys, which are there, starting with the one at `position`.
void bg_rack_read(const BgRack *rack, int32_t position, int32_t count, uint64_t *keys);

// Makes room for bg_rack_put of that key. False if memory is short.
bool bg_rack_reserve(BgRealm *realm, BgRack *rack, uint64_t key);

// Inserts or replaces.
void bg_rack_put(BgRack *rack, uint64_t key, void *item);
void bg_rack_remove(BgRack *rack, uint64_t key);

// Joins the page of a removed key to a neighbour, if they have grown thin.
void bg_rack_tidy(BgRack *rack, uint64_t key);

void bg_rack_free(BgRack *rack);
