// A sorted map for long tables: pages of keys, so that a write moves one page and not the table.
//
// Until bg_realm_rows_tidy a page's range of keys only narrows. So writes that are undone in
// reverse order always fit, with no new memory.
#pragma once

#include "core/internal/memory.h"

#define BG_PAGE_SLOTS 128

typedef struct {
    uint64_t keys[BG_PAGE_SLOTS];
    void *items[]; // as many, or none if `bare`
} BgRowPage;

typedef struct {
    uint64_t low; // the least key that belongs here
    BgRowPage *page;
    int32_t count; // may be 0
} BgPageEntry;

typedef struct {
    BG_ARRAY(BgPageEntry) entries;
    int32_t count;
    bool bare; // keys alone, with no items
} BgRealmRows;

// Each returns NULL when there is none: the item of that key, the first from it, the last before
// it.
void *bg_realm_rows_get(const BgRealmRows *sorted, uint64_t key);
void *bg_realm_rows_from(const BgRealmRows *sorted, uint64_t key);
void *bg_realm_rows_before(const BgRealmRows *sorted, uint64_t key);

// How many keys are less than `key`.
int32_t bg_realm_rows_position(const BgRealmRows *sorted, uint64_t key);

// Copies `count` keys, which are there, starting with the one at `position`.
void bg_realm_rows_read(const BgRealmRows *sorted, int32_t position, int32_t count, uint64_t *keys);

// Makes room for bg_realm_rows_put of that key. False if memory is short.
bool bg_realm_rows_reserve(BgRealm *realm, BgRealmRows *sorted, uint64_t key);

// Inserts or replaces.
void bg_realm_rows_put(BgRealmRows *sorted, uint64_t key, void *item);
void bg_realm_rows_remove(BgRealmRows *sorted, uint64_t key);

// Joins the page of a removed key to a neighbour, if they have grown thin.
void bg_realm_rows_tidy(BgRealmRows *sorted, uint64_t key);

void bg_realm_rows_free(BgRealmRows *sorted);
