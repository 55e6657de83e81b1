// The items that a realm's modules offer, grouped by extension point.
#pragma once

#include "core/extensions.h"

#define BG_POINT_SLOTS 128 // a power of two, and twice the most points
#define BG_MAX_EXTENSIONS 2048

typedef struct {
    const BgExtensionPoint *point; // NULL in a free slot
    int first;                     // in `items`
    int count;
} BgPointSlot;

typedef struct {
    BgPointSlot slots[BG_POINT_SLOTS]; // hashed by address
    int points;
    const void *items[BG_MAX_EXTENSIONS]; // a NULL, then each point's run, ended by NULL
    int last;
} BgExtensions;

// `offered` is ended by one with no point, or is NULL.
bool bg_extensions_fit(const BgExtensions *installed, const BgExtension *offered);
void bg_extensions_add(BgExtensions *installed, const BgExtension *offered);
