#include "core/realm.h"

#include <stdlib.h>
#include <string.h>

#include "core/internal/state.h"
#include "core/transaction.h"

// AddressSanitizer sees a row overrun, or used after its end, only in an allocation of its own.
#if defined(__SANITIZE_ADDRESS__)
#define LARGEST_POOLED 0
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define LARGEST_POOLED 0
#endif
#endif
#ifndef LARGEST_POOLED
#define LARGEST_POOLED BG_POOL_LARGEST
#endif

enum {
    NOW,
    SETTINGS,
    LAST_IDS
};

// The shape of the core's row depends on the settings and on the counters that modules bring.
static void lay_out(BgCoreLayout *core, const BgShape *settings) {
    *core = (BgCoreLayout){
        .fields =
            {
                [NOW] = {BG_INT(BgCoreRow, now, 0, BG_NEVER / 2)},
                [SETTINGS] = {BG_STRUCT(BgCoreRow, settings, *settings), .flat = true},
                [LAST_IDS] = {BG_INT(BgCoreRow, last_ids, 0, BG_MAX_ID), .keys = &core->keys,
                              .sparse = true},
            },
        .keys = {core->names},
        .shape = BG_SHAPE(BgCoreRow, core->fields),
        .table = {BG_CORE_TABLE, "realm", &core->shape, BG_ONE_PER_REALM},
        .tables = {&core->table, &bg_players_table, NULL},
        .section = {"core", 1, core->tables, .outlives_restart = true},
    };
}

bool bg_counter_fits(const BgRealm *realm, BgCounter counter) {
    return counter->number >= 0 && counter->number < BG_MAX_COUNTERS &&
           (!realm->core.counters[counter->number] ||
            realm->core.counters[counter->number] == counter);
}

void bg_counter_add(BgRealm *realm, BgCounter counter) {
    BgCoreLayout *core = &realm->core;
    while (core->keys.count <= counter->number) {
        core->names[core->keys.count++] = "unused";
    }
    core->counters[counter->number] = counter;
    core->names[counter->number] = counter->name;
    core->fields[LAST_IDS].size = (size_t)core->keys.count * sizeof(int64_t);
}

BgRealm *bg_realm_create(const BgShape *shape, const void *settings) {
    if (shape->size > BG_MAX_SETTINGS_SIZE || bg_shape_violation(shape, settings)) {
        return NULL;
    }
    BgRealm *realm = calloc(1, sizeof *realm);
    if (!realm) {
        return NULL;
    }
    realm->pool.largest = LARGEST_POOLED;
    lay_out(&realm->core, shape);
    bg_install(realm,
               &(BgModule){"core", .section = &realm->core.section, .extensions = bg_core_names});
    BgCoreRow row = {0};
    memcpy(row.settings, settings, shape->size);
    BgRow *self = bg_row_create(realm, 0, bg_row_key(BG_CORE_TABLE, 0), &row);
    if (!self) {
        bg_realm_destroy(realm);
        return NULL;
    }
    bg_row_swap(realm, NULL, self);
    realm->self = (const void *)self->value;
    return realm;
}

void bg_realm_destroy(BgRealm *realm) {
    if (!realm) {
        return;
    }
    while (realm->depth > 0) {
        bg_end(realm, false);
    }
    bg_rows_free(realm);
    bg_leaderboards_free(&realm->leaderboards);
    bg_arena_free(&realm->scratch);
    free(realm->undos.items);
    free(realm->events.items);
    free(realm->changes.items);
    free(realm);
}

void bg_set_host(BgRealm *realm, BgHost host) {
    realm->host = host;
}

const void *bg_realm_settings(const BgRealm *realm) {
    return realm->self->settings;
}

BgRefusal *bg_refusal(BgRealm *realm) {
    return &realm->refusal;
}

int64_t bg_next_id(BgRealm *realm, BgCounter counter) {
    bg_require(realm, realm->core.counters[counter->number] == counter);
    BgCoreRow *self = bg_edit(realm, realm->self);
    return ++self->last_ids[counter->number];
}

int64_t bg_last_id(const BgRealm *realm, BgCounter counter) {
    return realm->self->last_ids[counter->number];
}
