// A checksum on each stored row, so that a byte that rots on disk is refused and never played.
//
// A sealed row is the byte 1, the packed row, and a CRC-32 of its key and packed bytes. A packed
// row begins with an even byte, so one that was stored without a seal is still read.
#pragma once

#include "store/store.h"

// A BgRowVisitor whose context is a batch: bg_batch_add, with the seal put on.
bool bg_batch_add_sealed(void *batch, const BgPackedRow *row);

// Reads the store, and hands over its rows without their seals. A broken seal or a failure of the
// store becomes the refusal of `realm`, which lends the names of the tables.
bool bg_read_sealed(BgRealm *realm, void *store, BgRowVisitor *visit, void *context);
