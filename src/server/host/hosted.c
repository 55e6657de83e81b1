#include "server/host/hosted.h"

#include <sodium.h>
#include <string.h>

#include "contracts/season.h"
#include "game/secret.h"
#include "server/host/accounts.h"
#include "server/host/anchor.h"
#include "server/host/checksum.h"
#include "server/host/device_codes.h"
#include "server/host/moderation.h"
#include "server/host/receipts.h"
#include "server/host/script.h"
#include "server/host/subscriptions.h"
#include "server/log.h"
#include "server/names.h"

static int64_t wished(int64_t wish, int64_t otherwise) {
    return wish == BG_NONE ? otherwise : wish;
}

BgSettings bg_wished_settings(const BgWishes *wishes) {
    BgSettings settings = bg_default_settings();
    settings.seed = wished(wishes->seed, settings.seed);
    settings.size = (int32_t)wished(wishes->size, settings.size);
    settings.speed = (int32_t)wished(wishes->speed, settings.speed);
    settings.bots = (int32_t)wished(wishes->bots, settings.bots);
    settings.season_days = (int32_t)wished(wishes->season, BG_DEFAULT_SEASON_DAYS);
    settings.difficulty = (BgDifficulty)wished(wishes->difficulty, settings.difficulty);
    return settings;
}

static bool wish_holds(BgRealm *realm, const char *flag, int64_t wish, int64_t actual) {
    return wished(wish, actual) == actual ||
           bg_refuse(realm, BG_OUT_OF_RANGE,
                     "This realm was created with %s %lld, which cannot change to %lld. Leave the "
                     "flag out, or give another --db for a new realm.",
                     flag, (long long)actual, (long long)wish);
}

// A realm that was created without end may have been given a season since.
static bool season_holds(BgRealm *realm, int64_t wish) {
    int32_t days = bg_calendar(realm).days;
    if (days == 0 && wish > 0) {
        return bg_refuse(realm, BG_OUT_OF_RANGE,
                         "This realm is without end, which --season cannot change. Leave the flag "
                         "out, and give it a season with `bogatyri admin season start %lld`.",
                         (long long)wish);
    }
    return wish == 0 || wish_holds(realm, "--season", wish, days);
}

static bool difficulty_holds(BgRealm *realm, int64_t wish) {
    BgDifficulty actual = bg_settings(realm)->difficulty;
    return wished(wish, actual) == actual ||
           bg_refuse(
               realm, BG_OUT_OF_RANGE,
               "This realm was created with --difficulty %s, which cannot change to %s. Leave "
               "the flag out, or give another --db for a new realm.",
               bg_difficulties.names[actual], bg_difficulties.names[wish]);
}

bool bg_wishes_hold(BgRealm *realm, const BgWishes *wishes) {
    const BgSettings *settings = bg_settings(realm);
    return wish_holds(realm, "--seed", wishes->seed, settings->seed) &&
           wish_holds(realm, "--size", wishes->size, settings->size) &&
           wish_holds(realm, "--speed", wishes->speed, settings->speed) &&
           wish_holds(realm, "--bots", wishes->bots, settings->bots) &&
           difficulty_holds(realm, wishes->difficulty) && season_holds(realm, wishes->season);
}

void bg_log_failure(void *context, const char *who, const BgRefusal *why) {
    (void)context;
    bg_log("%s failed and was undone: %s", who, why->detail);
}

static BgRealm *abandon(BgRealm *realm, BgRefusal *why) {
    *why = *bg_refusal(realm);
    bg_realm_destroy(realm);
    return NULL;
}

BgRealm *bg_hosted_create(const BgSettings *settings, const BgBalance *balance, BgRefusal *why) {
    if (sodium_init() < 0) {
        bg_refusal_set(why, BG_INTERNAL, "libsodium cannot start.");
        return NULL;
    }
    BgRealm *realm = bg_game_create(settings, balance, why);
    if (!realm) {
        return NULL;
    }
    bg_set_host(realm, (BgHost){.failed = bg_log_failure});
    bg_unregister(realm, BG_SCRIPT);
    bg_register(realm, BG_SCRIPT, &bg_unicode_script);
    static const BgModule names = {"server", .extensions = bg_server_names};
    bool installed =
        bg_install(realm, &names) && bg_install(realm, &bg_accounts_module) &&
        bg_install(realm, &bg_receipts_module) && bg_install(realm, &bg_anchor_module) &&
        bg_install(realm, &bg_moderation_module) && bg_install(realm, &bg_subscriptions_module) &&
        bg_install(realm, &bg_device_codes_module);
    return installed ? realm : abandon(realm, why);
}

typedef struct {
    BgStore *store;
    bool may_begin;
    BgRowVisitor *visit;
    void *context;
    bool had_rows;
} Loading;

static bool pass_on(void *context, const BgPackedRow *row) {
    Loading *loading = context;
    loading->had_rows = true;
    return loading->visit(loading->context, row);
}

static bool stored_rows(BgRealm *realm, void *source, BgRowVisitor *visit, void *context) {
    Loading *loading = source;
    loading->visit = visit;
    loading->context = context;
    return bg_read_checked(realm, loading->store, pass_on, loading) &&
           (loading->had_rows || loading->may_begin ||
            bg_refuse(realm, BG_CANNOT_STORE, "The database holds no realm yet."));
}

static bool restore(BgRealm *realm, void *loading) {
    return bg_save(realm)->restore(realm, stored_rows, loading);
}

BgRealm *bg_hosted_load(BgStore *store, const BgBalance *balance, const BgWishes *wishes,
                        bool may_begin, BgRefusal *why) {
    BgSettings settings = bg_wished_settings(wishes);
    if (wishes->seeded_luck) {
        bg_derive_secret(&settings);
    } else {
        randombytes_buf(settings.secret, sizeof settings.secret);
    }
    BgRealm *realm = bg_hosted_create(&settings, balance, why);
    if (!realm) {
        return NULL;
    }
    bool loaded = bg_track_changes(realm) &&
                  bg_transact(realm, restore, &(Loading){store, may_begin}) &&
                  bg_wishes_hold(realm, wishes);
    BgRefusal *refusal = bg_refusal(realm);
    bool unreadable = refusal->code == BG_DAMAGED_SAVE || refusal->code == BG_NEWER_SAVE;
    if (!loaded && unreadable && store->name &&
        !strstr(refusal->detail, store->path ? store->path : store->name)) {
        bg_refusal_within(refusal, refusal->code, "%s cannot be loaded", store->name);
    }
    return loaded ? realm : abandon(realm, why);
}

bool bg_hosted_store(BgRealm *realm, BgStore *store, bool whole, BgRefusal *why) {
    BgBatch batch = {.replaces_all = whole};
    bool stored = (whole ? bg_visit_rows : bg_take_changes)(realm, bg_batch_add_summed, &batch)
                      ? store->commit(store, &batch, why)
                      : bg_refusal_set(why, BG_INTERNAL, "Memory ran out.");
    bg_batch_free(&batch);
    return stored;
}
