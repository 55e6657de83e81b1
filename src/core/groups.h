// A table of the realm's whose rows fall into groups, such as the members of each team. A row's
// id is its group's number and then its turn, so a group's rows stand together, oldest first.
#pragma once

#include "core/tables.h"

#define BG_GROUP_BITS 24
#define BG_MAX_GROUP (((int64_t)1 << BG_GROUP_BITS) - 1)

static inline int64_t bg_group_of(const void *row) {
    return bg_id_of(row) >> BG_GROUP_BITS;
}

// Each returns NULL past the group's end.
const void *bg_group_first(const BgRealm *realm, const BgTable *table, int64_t group);
const void *bg_group_next(const BgRealm *realm, const void *row);

// NOLINTBEGIN(bugprone-macro-parentheses): a type and a declared name cannot be bracketed
#define BG_EACH_IN_GROUP(Type, row, realm, table, group) \
    for (const Type *row = bg_group_first(realm, table, group); row; \
         row = bg_group_next(realm, row))
// NOLINTEND(bugprone-macro-parentheses)

int32_t bg_group_count(const BgRealm *realm, const BgTable *table, int64_t group);

// Puts a row last in its group. The group's other rows may get new ids.
const void *bg_group_add(BgRealm *realm, const BgTable *table, int64_t group, const void *value);

void bg_group_delete(BgRealm *realm, const BgTable *table, int64_t group);
