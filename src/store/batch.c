#include "store/batch.h"

#include <stdlib.h>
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

typedef struct {
    Heading heading;
    const char *bytes;
} Entry;

static int compare(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

static int by_key(const Heading *a, const Heading *b) {
    if (a->owner != b->owner) {
        return compare(a->owner, b->owner);
    }
    return a->table != b->table ? compare(a->table, b->table) : compare(a->id, b->id);
}

static int by_key_and_age(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    int order = by_key(&a->heading, &b->heading);
    return order != 0 ? order : compare(a->bytes - b->bytes, 0);
}

bool bg_batch_visit(const BgBatch *batch, BgRowVisitor *visit, void *context) {
    Entry *entries = malloc((batch->count + 1) * sizeof *entries);
    if (!entries) {
        return false;
    }
    const char *at = batch->packed.bytes;
    for (Entry *entry = entries; entry < entries + batch->count; entry++) {
        memcpy(&entry->heading, at, sizeof(Heading));
        entry->bytes = at + sizeof(Heading);
        at = entry->bytes + (entry->heading.size == DELETED ? 0 : entry->heading.size);
    }
    qsort(entries, batch->count, sizeof *entries, by_key_and_age);
    bool going = true;
    for (size_t i = 0; going && i < batch->count; i++) {
        const Heading *heading = &entries[i].heading;
        BgPackedRow row = {{heading->owner}, heading->table, heading->id};
        if (heading->size != DELETED) {
            row.bytes = entries[i].bytes;
            row.size = (size_t)heading->size;
        }
        bool outdated = i + 1 < batch->count && by_key(heading, &entries[i + 1].heading) == 0;
        going = outdated || visit(context, &row);
    }
    free(entries);
    return going;
}

void bg_batch_free(BgBatch *batch) {
    bg_buffer_free(&batch->packed);
    bg_buffer_free(&batch->answer.text);
    *batch = (BgBatch){0};
}
