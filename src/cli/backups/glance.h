// What the first rows of a store tell of its realm, without loading it.
#pragma once

#include "store/store.h"

#define BG_TAG_SIZE 9

typedef struct {
    bool empty;
    bool outdated; // loading it would migrate a section, or add one
    // Hexadecimal digits that follow from the realm's secret, and so tell it and its copies from
    // every other. Empty if its first row cannot be read.
    char tag[BG_TAG_SIZE];
    BgTime now; // by the realm's clock, if it has a tag
} BgGlance;

typedef struct BgBalance BgBalance;

// Refuses only for want of memory: what is damaged is for a load to name.
bool bg_glance(BgStore *store, const BgBalance *balance, BgGlance *glance, BgRefusal *why);

// Reads every row of the store, and refuses one whose checksum is wrong. Adds the rows' sizes,
// with their keys, to `bytes`.
bool bg_checksums_hold(BgStore *store, const BgBalance *balance, uint64_t *bytes, BgRefusal *why);
