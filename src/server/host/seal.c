#include "server/host/seal.h"

#include <string.h>
#include <zlib.h>

#include "core/registry.h"

#define MARK 1
#define SUM_SIZE 4
#define SEAL_SIZE (1 + SUM_SIZE)

static void put_little_endian(unsigned char *bytes, uint64_t value, int size) {
    for (int i = 0; i < size; i++) {
        bytes[i] = (unsigned char)(value >> 8 * i);
    }
}

static void sum_up(const BgPackedRow *row, unsigned char sum[SUM_SIZE]) {
    unsigned char key[16];
    put_little_endian(key, (uint64_t)row->owner.n, 4);
    put_little_endian(key + 4, (uint64_t)row->table, 4);
    put_little_endian(key + 8, (uint64_t)row->id, 8);
    put_little_endian(sum, crc32_z(crc32_z(0, key, sizeof key), row->bytes, row->size), SUM_SIZE);
}

bool bg_batch_add_sealed(void *batch, const BgPackedRow *row) {
    unsigned char bytes[INT16_MAX];
    if (!row->bytes) {
        return bg_batch_add(batch, row);
    }
    if (row->size > sizeof bytes - SEAL_SIZE) {
        return false;
    }
    bytes[0] = MARK;
    memcpy(bytes + 1, row->bytes, row->size);
    sum_up(row, bytes + 1 + row->size);
    return bg_batch_add(
        batch, &(BgPackedRow){row->owner, row->table, row->id, bytes, row->size + SEAL_SIZE});
}

typedef struct {
    BgRealm *realm;
    BgRowVisitor *visit;
    void *context;
} Unsealing;

static bool refuse_row(BgRealm *realm, const BgPackedRow *row) {
    const BgTable *table = bg_table_numbered(realm, row->table);
    return table ? bg_refuse(realm, BG_DAMAGED_SAVE,
                             "Section \"%s\" is damaged: %s, owner %d, id %lld: its checksum is "
                             "wrong.",
                             bg_section_of(realm, row->table)->key, table->name, row->owner.n,
                             (long long)row->id)
                 : bg_refuse(realm, BG_DAMAGED_SAVE,
                             "A row of table %d is damaged: its checksum is wrong.", row->table);
}

static bool unseal(void *context, const BgPackedRow *row) {
    const Unsealing *unsealing = context;
    const unsigned char *bytes = row->bytes;
    bool marked = row->size > 0 && bytes[0] == MARK;
    bool adds_up = false;
    BgPackedRow inner = *row;
    if (row->size > SEAL_SIZE) {
        inner.bytes = bytes + 1;
        inner.size -= SEAL_SIZE;
        unsigned char sum[SUM_SIZE];
        sum_up(&inner, sum);
        adds_up = memcmp(sum, bytes + 1 + inner.size, SUM_SIZE) == 0;
    }
    // A sum that adds up without its mark means that the mark is what rotted.
    return marked == adds_up ? unsealing->visit(unsealing->context, marked ? &inner : row)
                             : refuse_row(unsealing->realm, row);
}

bool bg_read_sealed(BgRealm *realm, void *store, BgRowVisitor *visit, void *context) {
    return ((BgStore *)store)
        ->read(store, unseal, &(Unsealing){realm, visit, context}, bg_refusal(realm));
}
