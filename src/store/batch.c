#include "store/batch.h"

#include <string.h>

typedef struct {
    int64_t id;
    int32_t owner;
    int16_t table;
    int16_t size; // or DELETED
} Heading;

#define DELETED (-1)

bool bg_batch_add(void *context, const BgPackedRow *row) {
    BgBatch *batch = context;
    if (row->size > INT16_MAX) {
        return false;
    }
    Heading heading = {row->id, row->owner.n, row->table, row->bytes ? (int)row->size : DELETED};
    bg_buffer_add(&batch->packed, &heading, sizeof heading);
    if (row->bytes) {
        bg_buffer_add(&batch->packed, row->bytes, row->size);
    }
    batch->count++;
    return !batch->packed.failed;
}

bool bg_batch_visit(const BgBatch *batch, BgRowVisitor *visit, void *context) {
    for (size_t at = 0; at < batch->packed.size;) {
        Heading heading;
        memcpy(&heading, batch->packed.bytes + at, sizeof heading);
        at += sizeof heading;
        BgPackedRow row = {{heading.owner}, heading.table, heading.id};
        if (heading.size != DELETED) {
            row.bytes = batch->packed.bytes + at;
            row.size = (size_t)heading.size;
            at += row.size;
        }
        if (!visit(context, &row)) {
            return false;
        }
    }
    return true;
}

void bg_batch_free(BgBatch *batch) {
    bg_buffer_free(&batch->packed);
    bg_buffer_free(&batch->answer.text);
    *batch = (BgBatch){0};
}
