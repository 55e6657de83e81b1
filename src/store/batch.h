// Rows on their way to a store, copied out of the realm so that another thread can write them.
#pragma once

#include "core/buffer.h"
#include "core/storage.h"

// A request in the store's inbox, or the reply to one.
typedef struct {
    int64_t number; // 0 for none
    BgBuffer text;
} BgSlip;

// A zeroed batch is empty.
typedef struct {
    BgBuffer packed;
    size_t count;
    bool replaces_all; // the store's old rows go
    BgSlip answer;
} BgBatch;

// A BgRowVisitor whose context is a batch. False when memory runs out.
bool bg_batch_add(void *context, const BgPackedRow *row);

// Hands over the rows in order of (owner, table, id), and of those with one key only the last.
// False if the visitor stopped or memory ran out.
bool bg_batch_visit(const BgBatch *batch, BgRowVisitor *visit, void *context);

// Hands over the rows in a batch's `packed`, which is the same on any machine, in the order that
// they were added. False if the visitor stopped or the bytes end inside a row.
bool bg_batch_unpack(const char *packed, size_t size, BgRowVisitor *visit, void *context);

// Below, at or above 0, by (owner, table, id).
int bg_row_order(const BgPackedRow *a, const BgPackedRow *b);

void bg_batch_free(BgBatch *batch);
