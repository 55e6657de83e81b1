#include "server/host/checksum.h"

#include <string.h>
#include <zlib.h>

#include "core/registry.h"

#define MARK 1
#define SUM_SIZE 4
#define ADDED_SIZE (1 + SUM_SIZE)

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

bool bg_batch_add_summed(void *batch, const BgPackedRow *row) {
    unsigned char bytes[INT16_MAX];
    if (!row->bytes) {
        return bg_batch_add(batch, row);
    }
    if (row->size > sizeof bytes - ADDED_SIZE) {
        return false;
    }
    bytes[0] = MARK;
    memcpy(bytes + 1, row->bytes, row->size);
    sum_up(row, bytes + 1 + row->size);
    return bg_batch_add(
        batch, &(BgPackedRow){row->owner, row->table, row->id, bytes, row->size + ADDED_SIZE});
}

typedef struct {
    BgRealm *realm;
    BgRowVisitor *visit;
    void *context;
} Checking;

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

static bool check_row(void *context, const BgPackedRow *row) {
    const Checking *checking = context;
    const unsigned char *bytes = row->bytes;
    if (row->size < ADDED_SIZE || bytes[0] != MARK) {
        return refuse_row(checking->realm, row);
    }
    BgPackedRow inner = {row->owner, row->table, row->id, bytes + 1, row->size - ADDED_SIZE};
    unsigned char sum[SUM_SIZE];
    sum_up(&inner, sum);
    return memcmp(sum, bytes + 1 + inner.size, SUM_SIZE) == 0
               ? checking->visit(checking->context, &inner)
               : refuse_row(checking->realm, row);
}

bool bg_read_checked(BgRealm *realm, void *store, BgRowVisitor *visit, void *context) {
    return ((BgStore *)store)
        ->read(store, check_row, &(Checking){realm, visit, context}, bg_refusal(realm));
}
