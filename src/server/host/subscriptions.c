#include "server/host/subscriptions.h"

#include <sodium.h>

#include "contracts/alerts.h"
#include "core/transaction.h"

#define LAST_MINUTE (24 * 60 - 1)
#define USUAL_TOPICS ((1 << BG_ALERT_HOME) - 1)

static const BgField key_fields[] = {{BG_BYTES(BgPushKey, secret)}, {BG_BYTES(BgPushKey, point)}};
static const BgShape key_shape = BG_SHAPE(BgPushKey, key_fields);

// At most one, with id 0.
static const BgTable keys = {240, "key", &key_shape, BG_MANY_PER_REALM};

static const BgField quiet_fields[] = {
    {BG_TEXT(BgQuietHours, zone), .about = "A time zone's name, such as `Europe/Moscow`."},
    {BG_INT(BgQuietHours, from, 0, LAST_MINUTE), .about = "Minutes after midnight."},
    {BG_INT(BgQuietHours, until, 0, LAST_MINUTE)},
    {BG_SET(BgQuietHours, except, bg_alert_topics), .optional = true,
     .about = "What is sent even then."}};
static const BgShape quiet_shape = BG_SHAPE(BgQuietHours, quiet_fields);

static const char *const language_names[BG_PUSH_LANGUAGES] = {"en", "ru"};
static const BgNames languages = BG_NAMES(language_names);

static const BgField wishes_fields[] = {
    {BG_ENUM(BgPushWishes, language, languages), .optional = true, .about = "By default `en`."},
    {BG_SET(BgPushWishes, topics, bg_alert_topics), .optional = true, .absent = USUAL_TOPICS,
     .about = "By default all but `home`."},
    {BG_STRUCT(BgPushWishes, quiet, quiet_shape), .optional = true,
     .about = "Hours of each day in which alerts are dropped."}};
const BgShape bg_push_wishes_shape = BG_SHAPE(BgPushWishes, wishes_fields);

static const BgField subscription_fields[] = {
    {BG_BYTES(BgPushSubscription, token)},
    {BG_BYTES(BgPushSubscription, reader)},
    {BG_STRUCT(BgPushSubscription, wishes, bg_push_wishes_shape), .flat = true},
    {BG_TEXT(BgPushSubscription, site)},
    {BG_TEXT(BgPushSubscription, endpoint)}};
static const BgShape subscription_shape = BG_SHAPE(BgPushSubscription, subscription_fields);

uint64_t bg_endpoint_key(const char *endpoint) {
    uint64_t hash[2];
    crypto_generichash((unsigned char *)hash, sizeof hash, (const unsigned char *)endpoint,
                       strlen(endpoint), NULL, 0);
    return hash[0];
}

static uint64_t subscription_key(const void *row) {
    return bg_endpoint_key(((const BgPushSubscription *)row)->endpoint);
}

const BgTable bg_subscriptions_table = {241, "subscriptions", &subscription_shape,
                                        BG_MANY_PER_PLAYER, .key = subscription_key};

static BG_BARE(warning_shape, BgTime, "at", BG_KIND_INT, .max = BG_NEVER);
const BgTable bg_famine_warnings_table = {242, "famine_warnings", &warning_shape,
                                          BG_MANY_PER_PLAYER};

const BgPushKey *bg_push_key(const BgRealm *realm) {
    return bg_get(realm, &keys, BG_REALM, 0);
}

bool bg_need_push_key(BgRealm *realm) {
    BgPushKey key;
    return bg_push_key(realm) ||
           (bg_push_make_key(&key) ? bg_put(realm, &keys, BG_REALM, 0, &key) != NULL
                                   : bg_refuse(realm, BG_INTERNAL, "OpenSSL cannot make a key."));
}

void bg_put_subscription(BgRealm *realm, BgPlayerId player,
                         const BgPushSubscription *subscription) {
    const BgTable *table = &bg_subscriptions_table;
    const void *last = bg_last(realm, table, player);
    int64_t id = last ? bg_id_of(last) + 1 : 1;
    const void *same = bg_find(realm, table, subscription_key(subscription));
    if (same) {
        bg_delete(realm, same);
    }
    bg_put(realm, table, player, id, subscription);
    if (bg_count(realm, table, player) > BG_MAX_SUBSCRIPTIONS) {
        bg_delete(realm, bg_first(realm, table, player));
    }
}

void bg_prune_subscriptions(BgRealm *realm, BgPlayerId player, int64_t now) {
    BG_EACH (BgPushSubscription, each, realm, &bg_subscriptions_table, player) {
        if (!bg_token_stands(realm, &each->token, now)) {
            bg_delete(realm, each);
        }
    }
}

static bool check(BgRealm *realm, BgPlayerId owner) {
    return owner.n != 0 || bg_push_key(realm) ||
           bg_count_all(realm, &bg_subscriptions_table) == 0 ||
           bg_refuse(realm, BG_DAMAGED_SAVE, "there are subscriptions, and no key.");
}

static const BgTable *const tables[] = {&keys, &bg_subscriptions_table, &bg_famine_warnings_table,
                                        NULL};
static const BgSection section = {"push", 1, tables, .host = true, .check = check};

const BgModule bg_subscriptions_module = {"push", .section = &section};
