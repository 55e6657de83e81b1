#include "core/groups.h"

#include "core/transaction.h"

static const void *if_in(const void *row, int64_t group) {
    return row && bg_group_of(row) == group ? row : NULL;
}

const void *bg_group_first(const BgRealm *realm, const BgTable *table, int64_t group) {
    if (group < 0 || group > BG_MAX_GROUP) {
        return NULL;
    }
    return if_in(bg_from(realm, table, BG_REALM, group << BG_GROUP_BITS), group);
}

const void *bg_group_next(const BgRealm *realm, const void *row) {
    return if_in(bg_next(realm, row), bg_group_of(row));
}

int32_t bg_group_count(const BgRealm *realm, const BgTable *table, int64_t group) {
    int32_t count = 0;
    BG_EACH_IN_GROUP (void, row, realm, table, group) {
        count++;
    }
    return count;
}

// Gives the rows the first turns, and returns the id after them.
static int64_t close_ranks(BgRealm *realm, const BgTable *table, int64_t group) {
    int64_t id = group << BG_GROUP_BITS;
    void *copy = bg_scratch(realm, table->shape->size);
    BG_EACH_IN_GROUP (void, row, realm, table, group) {
        bg_copy_row(row, copy);
        bg_delete(realm, row);
        bg_put(realm, table, BG_REALM, id++, copy);
    }
    return id;
}

const void *bg_group_add(BgRealm *realm, const BgTable *table, int64_t group, const void *value) {
    bg_require(realm, group >= 0 && group <= BG_MAX_GROUP);
    int64_t end = (group + 1) << BG_GROUP_BITS;
    const void *last = if_in(bg_before(realm, table, BG_REALM, end), group);
    int64_t id = last ? bg_id_of(last) + 1 : group << BG_GROUP_BITS;
    return bg_put(realm, table, BG_REALM, id < end ? id : close_ranks(realm, table, group), value);
}

void bg_group_delete(BgRealm *realm, const BgTable *table, int64_t group) {
    BG_EACH_IN_GROUP (void, row, realm, table, group) {
        bg_delete(realm, row);
    }
}
