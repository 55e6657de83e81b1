// A checksum on each stored row, so that a byte that rots on disk is refused and never played. A
// stored row is the byte 1, the packed row, and a CRC-32 of its key and packed bytes.
#pragma once

#include "store/store.h"

// A BgRowVisitor whose context is a batch: bg_batch_add, with the checksum added.
bool bg_batch_add_summed(void *batch, const BgPackedRow *row);

// Reads the store, and hands over its rows without their checksums. A wrong one, or a failure of
// the store, becomes the refusal of `realm`, which lends the names of the tables.
bool bg_read_checked(BgRealm *realm, void *store, BgRowVisitor *visit, void *context);
