// Rows of text, into a store and out of it.
#pragma once

#include "store/store.h"
#include "support/scratch.h"

// Of the last call that failed.
extern BgRefusal why;

// With no `text`, a deletion.
void add(BgBatch *batch, int32_t owner, int table, int64_t id, const char *text);

// Frees the batch.
bool commit(BgStore *store, BgBatch *batch);

// Commits one row of owner 1 and table 2.
void put(BgStore *store, int64_t id, const char *text);

// As "owner.table.id=text " for each; valid until the next call.
const char *rows_of(BgStore *store);
