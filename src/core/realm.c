#include "core/realm.h"

#include <stdlib.h>
#include <string.h>

#include "core/internal/state.h"
#include "core/random.h"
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

static const char *const counter_names[BG_COUNTERS] = {"player",  "timer",  "building", "order",
                                                       "march",   "battle", "report",   "circle",
                                                       "message", "letter"};
static const BgNames counters = BG_NAMES(counter_names);

static const BgField settings_fields[] = {
    {BG_INT(BgSettings, seed, 0, INT64_MAX)},
    {BG_BYTES(BgSettings, secret)},
    {BG_INT(BgSettings, size, BG_MIN_MAP_SIZE, BG_MAX_MAP_SIZE)},
    {BG_INT(BgSettings, speed, 1, BG_MAX_SPEED)},
    {BG_INT(BgSettings, bots, 0, BG_MAX_BOTS)},
};
static const BgShape settings_shape = BG_SHAPE(BgSettings, settings_fields);

static const BgField realm_fields[] = {
    {BG_INT(BgCoreRow, now, 0, BG_NEVER / 2)},
    {BG_STRUCT(BgCoreRow, settings, settings_shape), .flat = true},
    {BG_INT(BgCoreRow, last_ids, 0, BG_MAX_ID), .keys = &counters, .sparse = true},
};
static const BgShape realm_shape = BG_SHAPE(BgCoreRow, realm_fields);

const BgTable bg_realm_table = {1, "realm", &realm_shape, BG_ONE_PER_REALM};

static const BgTable *const tables[] = {&bg_realm_table, &bg_players_table, NULL};
static const BgSection section = {"core", 1, tables, .outlives_restart = true};

BgSettings bg_default_settings(void) {
    return (BgSettings){.seed = 1, .size = 256, .speed = 1, .bots = 12};
}

BgRealm *bg_realm_create(const BgSettings *settings) {
    if (bg_shape_violation(&settings_shape, settings)) {
        return NULL;
    }
    BgRealm *realm = calloc(1, sizeof *realm);
    if (!realm) {
        return NULL;
    }
    realm->pool.largest = LARGEST_POOLED;
    bg_install(realm, &(BgModule){"core", .section = &section});
    BgRow *self = bg_row_create(realm, 0, bg_row_key(bg_realm_table.number, 0),
                                &(BgCoreRow){.settings = *settings});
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

const BgSettings *bg_settings(const BgRealm *realm) {
    return &realm->self->settings;
}

BgRefusal *bg_refusal(BgRealm *realm) {
    return &realm->refusal;
}

int64_t bg_next_id(BgRealm *realm, BgCounter counter) {
    BgCoreRow *self = bg_edit(realm, realm->self);
    return ++self->last_ids[counter];
}

int64_t bg_last_id(const BgRealm *realm, BgCounter counter) {
    return realm->self->last_ids[counter];
}

uint64_t bg_secret_seed(const BgRealm *realm, int64_t subject) {
    const uint8_t *secret = realm->self->settings.secret;
    uint64_t halves[2] = {0};
    for (size_t i = 0; i < sizeof realm->self->settings.secret; i++) {
        halves[i / 8] = halves[i / 8] << 8 | secret[i];
    }
    return bg_mix(bg_mix(halves[0] ^ bg_mix((uint64_t)subject)) + halves[1]) ^ halves[0];
}
