// The entries of each season's page.
#pragma once

#include "contracts/balance_tables.h"
#include "contracts/chronicle.h"

typedef struct {
    BgTime at;
    BgWorth worth;
    BgEntry entry;
} BgEntryRow;

// Grouped by the number of the season.
extern const BgTable bg_entries_table;
extern const BgShape bg_entry_shape;

typedef struct {
    int32_t chronicle_entries_kept;
    int32_t chronicle_least_level;
    int32_t chronicle_least_fallen;
} BgChronicleLimits;

extern const BgBalanceTable bg_chronicle_rules;
const BgChronicleLimits *bg_chronicle_limits(BgRealm *realm);

void bg_entry_write(BgRealm *realm, BgWorth worth, const BgEntry *entry);

// Likewise, but even on the page of a season that is over.
void bg_entry_add(BgRealm *realm, BgWorth worth, const BgEntry *entry);
