#include "core/storage.h"

#include <string.h>

#include "core/internal/state.h"
#include "core/packing.h"
#include "core/random.h"

bool bg_track_changes(BgRealm *realm) {
    BgRow *self = bg_row_of(realm->self);
    if (!self->changed) {
        if (!BG_RESERVE(realm, realm->changes, realm->changes.count + realm->undos.count + 1)) {
            return bg_refuse(realm, BG_INTERNAL, "Memory ran out.");
        }
        self->changed = true;
        realm->changes.items[realm->changes.count++] = (BgChange){self->key, 0};
    }
    realm->tracking = true;
    return true;
}

size_t bg_change_count(const BgRealm *realm) {
    return realm->changes.count;
}

typedef struct {
    BgRealm *realm;
    BgRowVisitor *visit;
    void *context;
    BgBuffer packed;
} Tour;

static bool hand_over(Tour *tour, BgChange at, const BgRow *row) {
    BgPackedRow packed = {{at.owner}, bg_key_table(at.key), bg_key_id(at.key)};
    if (tour->realm->tables[packed.table].table->stands_for) {
        return true;
    }
    if (row) {
        bg_buffer_clear(&tour->packed);
        BgRowRoom room;
        bg_pack(&tour->packed, tour->realm->tables[packed.table].table->shape,
                bg_row_whole(row, &room));
        if (tour->packed.failed) {
            return bg_refuse(tour->realm, BG_INTERNAL, "Memory ran out.");
        }
        packed.bytes = tour->packed.bytes;
        packed.size = tour->packed.size;
    }
    return tour->visit(tour->context, &packed);
}

bool bg_take_changes(BgRealm *realm, BgRowVisitor *visit, void *context) {
    Tour tour = {realm, visit, context};
    size_t taken = 0;
    for (; taken < realm->changes.count; taken++) {
        BgChange change = realm->changes.items[taken];
        BgRow *row = bg_row_at(realm, change.owner, change.key);
        if (row && !row->changed) {
            continue; // it was listed twice
        }
        if (!hand_over(&tour, change, row)) {
            break;
        }
        if (row) {
            row->changed = false;
        }
    }
    bg_buffer_free(&tour.packed);
    realm->changes.count -= taken;
    if (realm->changes.count > 0) {
        memmove(realm->changes.items, realm->changes.items + taken,
                realm->changes.count * sizeof(BgChange));
        return false;
    }
    if (realm->depth == 0) {
        BG_RELAX(realm->changes);
    }
    return true;
}

static bool tour_player_rows(Tour *tour, const BgPlayerRows *owned) {
    for (uint32_t i = 0; i < owned->count; i++) {
        const BgRow *row = owned->rows[i];
        if (!hand_over(tour, (BgChange){row->key, row->owner}, row)) {
            return false;
        }
    }
    return true;
}

static bool tour_realm_rows(Tour *tour, const BgRealmRows *sorted) {
    for (const BgRow *row = bg_realm_rows_from(sorted, 0); row;
         row = bg_realm_rows_from(sorted, row->key + 1)) {
        if (!hand_over(tour, (BgChange){row->key, 0}, row)) {
            return false;
        }
    }
    return true;
}

bool bg_visit_rows(BgRealm *realm, BgRowVisitor *visit, void *context) {
    Tour tour = {realm, visit, context};
    bool whole = true;
    for (int table = 0; whole && table < BG_MAX_TABLES; table++) {
        whole = tour_realm_rows(&tour, &realm->tables[table].realm_rows);
    }
    for (size_t owner = 1; whole && owner < realm->player_rows.count; owner++) {
        whole = tour_player_rows(&tour, &realm->player_rows.items[owner]);
    }
    bg_buffer_free(&tour.packed);
    return whole;
}

// Why the row cannot be taken, or NULL after filling `value`.
static const char *unpack(const BgRealm *realm, const BgTable *table, const BgPackedRow *row,
                          void *value) {
    const char *misfit = bg_row_misfit(table, row->owner.n, row->id);
    if (misfit) {
        return misfit;
    }
    if (!bg_unpack(row->bytes, row->size, table->shape, value)) {
        return "its bytes cannot be read";
    }
    bool twice = (table != &realm->core.table && bg_get(realm, table, row->owner, row->id)) ||
                 (table->key && bg_find(realm, table, table->key(value)));
    return twice ? "it repeats another row" : NULL;
}

bool bg_fill_row(BgRealm *realm, const BgPackedRow *row) {
    const BgTable *table = bg_table_numbered(realm, row->table);
    if (!table || table->stands_for) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "No section has table %d.", row->table);
    }
    alignas(int64_t) char value[BG_MAX_ROW_SIZE];
    const char *flaw = unpack(realm, table, row, value);
    if (flaw) {
        return bg_refuse(realm, BG_DAMAGED_SAVE,
                         "Section \"%s\" is damaged: %s, owner %d, id %lld: %s.",
                         bg_section_of(realm, row->table)->key, table->name, row->owner.n,
                         (long long)row->id, flaw);
    }
    if (table == &realm->core.table) {
        memcpy(bg_row_of(realm->self)->value, value, sizeof(BgCoreRow));
        return true;
    }
    BgRow *created = bg_row_create(realm, row->owner.n, bg_row_key(row->table, row->id), value);
    if (!created) {
        return bg_refuse(realm, BG_INTERNAL, "Memory ran out.");
    }
    bg_row_swap(realm, NULL, created);
    return true;
}

typedef struct {
    const BgRealm *realm;
    uint64_t hash;
} Hashing;

static bool hash_row(void *context, const BgPackedRow *row) {
    Hashing *hashing = context;
    const BgInstalledTable *installed = &hashing->realm->tables[row->table];
    if (installed->section->host || installed->table->unlisted) {
        return true;
    }
    uint64_t hash =
        bg_mix(hashing->hash ^ bg_row_key(row->table, row->id)) + (uint64_t)row->owner.n;
    for (size_t i = 0; i < row->size; i++) {
        hash = (hash ^ ((const unsigned char *)row->bytes)[i]) * 0x100000001b3U;
    }
    hashing->hash = bg_mix(hash);
    return true;
}

uint64_t bg_state_hash(BgRealm *realm) {
    Hashing hashing = {realm, 0};
    return bg_visit_rows(realm, hash_row, &hashing) ? hashing.hash : 0;
}
