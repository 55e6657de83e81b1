#include "store/batch.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

// Little-endian.
typedef struct {
    uint64_t id;
    uint32_t owner;
    uint16_t table;
    uint16_t size; // or DELETED
} Heading;

#define DELETED UINT16_MAX

bool bg_batch_add(void *context, const BgPackedRow *row) {
    BgBatch *batch = context;
    if (row->size > INT16_MAX) {
        return false;
    }
    Heading heading = {htole64((uint64_t)row->id), htole32((uint32_t)row->owner.n),
                       htole16((uint16_t)row->table),
                       htole16(row->bytes ? (uint16_t)row->size : DELETED)};
    bg_buffer_add(&batch->packed, &heading, sizeof heading);
    if (row->bytes) {
        bg_buffer_add(&batch->packed, row->bytes, row->size);
    }
    batch->count++;
    return !batch->packed.failed;
}

static BgPackedRow row_at(const char *at) {
    Heading heading;
    memcpy(&heading, at, sizeof heading);
    bool deleted = heading.size == DELETED;
    return (BgPackedRow){{(int32_t)le32toh(heading.owner)},
                         le16toh(heading.table),
                         (int64_t)le64toh(heading.id),
                         deleted ? NULL : at + sizeof heading,
                         deleted ? 0 : le16toh(heading.size)};
}

bool bg_batch_unpack(const char *packed, size_t size, BgRowVisitor *visit, void *context) {
    size_t at = 0;
    while (size - at >= sizeof(Heading)) {
        BgPackedRow row = row_at(packed + at);
        at += sizeof(Heading) + row.size;
        if (at > size || !visit(context, &row)) {
            return false;
        }
    }
    return at == size;
}

static int compare(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

int bg_row_order(const BgPackedRow *a, const BgPackedRow *b) {
    if (a->owner.n != b->owner.n) {
        return compare(a->owner.n, b->owner.n);
    }
    return a->table != b->table ? compare(a->table, b->table) : compare(a->id, b->id);
}

static int by_key(const char *first, const char *second) {
    BgPackedRow a = row_at(first);
    BgPackedRow b = row_at(second);
    return bg_row_order(&a, &b);
}

static int by_key_and_age(const void *first, const void *second) {
    const char *a = *(const char *const *)first;
    const char *b = *(const char *const *)second;
    int order = by_key(a, b);
    return order != 0 ? order : compare(a - b, 0);
}

bool bg_batch_visit(const BgBatch *batch, BgRowVisitor *visit, void *context) {
    const char **places = malloc((batch->count + 1) * sizeof *places);
    if (!places) {
        return false;
    }
    const char *at = batch->packed.bytes;
    for (size_t i = 0; i < batch->count; i++) {
        places[i] = at;
        at += sizeof(Heading) + row_at(at).size;
    }
    qsort(places, batch->count, sizeof *places, by_key_and_age);
    bool going = true;
    for (size_t i = 0; going && i < batch->count; i++) {
        BgPackedRow row = row_at(places[i]);
        bool outdated = i + 1 < batch->count && by_key(places[i], places[i + 1]) == 0;
        going = outdated || visit(context, &row);
    }
    free(places);
    return going;
}

void bg_batch_free(BgBatch *batch) {
    bg_buffer_free(&batch->packed);
    bg_buffer_free(&batch->answer.text);
    *batch = (BgBatch){0};
}
