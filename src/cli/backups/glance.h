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
    int32_t speed;
} BgGlance;

typedef struct BgBalance BgBalance;

// Refuses only for want of memory: what is damaged is for a load to name.
bool bg_glance(BgStore *store, const BgBalance *balance, BgGlance *glance, BgRefusal *why);

// The same for a file that this process does not have open. Refuses one that is no realm.
bool bg_glance_at_file(const char *path, const BgBalance *balance, BgGlance *glance,
                       BgRefusal *why);
