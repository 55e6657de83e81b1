// A store in memory: packed rows in order of (owner, table, id), as a database would keep them.
#pragma once

#include "contracts/save.h"

// A zeroed one is empty.
typedef struct {
    BgPackedRow *rows;
    size_t count;
} Stored;

// A BgRowVisitor whose context is a Stored: inserts, replaces or deletes the row.
bool stored_put(void *context, const BgPackedRow *row);

// A BgRowSource whose source is a Stored.
bool stored_rows(BgRealm *realm, void *source, BgRowVisitor *visit, void *context);

// Whether the realm has just these rows, byte for byte.
bool stored_matches(const Stored *stored, BgRealm *realm);

void stored_free(Stored *stored);
