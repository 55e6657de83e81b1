#include "store/rows.h"

#include <stdio.h>
#include <string.h>

BgRefusal why;

void add(BgBatch *batch, int32_t owner, int table, int64_t id, const char *text) {
    assert_that(
        bg_batch_add(batch, &(BgPackedRow){{owner}, table, id, text, text ? strlen(text) : 0}));
}

bool commit(BgStore *store, BgBatch *batch) {
    bool committed = store->commit(store, batch, &why);
    bg_batch_free(batch);
    return committed;
}

void put(BgStore *store, int64_t id, const char *text) {
    BgBatch batch = {0};
    add(&batch, 1, 2, id, text);
    assert_that(commit(store, &batch));
}

static bool list_row(void *context, const BgPackedRow *row) {
    char *end = strchr(context, '\0');
    snprintf(end, 64, "%d.%d.%lld=%.*s ", row->owner.n, row->table, (long long)row->id,
             (int)row->size, (const char *)row->bytes);
    return true;
}

const char *rows_of(BgStore *store) {
    static char text[1024];
    text[0] = '\0';
    assert_that(store->read(store, list_row, text, &why));
    return text;
}
