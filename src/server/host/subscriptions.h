// The "push" section: the realm's key, and the devices that have asked for notifications.
#pragma once

#include "server/host/accounts.h"
#include "server/push/crypto.h"
#include "server/push/services.h"

#define BG_ENDPOINT_SIZE 2048

// A player's oldest is dropped when one more is made.
#define BG_MAX_SUBSCRIPTIONS 16

// Stored by position.
typedef enum {
    BG_IN_ENGLISH,
    BG_IN_RUSSIAN,
    BG_PUSH_LANGUAGES
} BgPushLanguage;

typedef struct {
    char zone[64]; // empty if there are no quiet hours
    int32_t from;  // minutes after midnight
    int32_t until;
    int32_t except; // a set of BgAlertTopic
} BgQuietHours;

typedef struct {
    BgPushLanguage language;
    int32_t topics; // a set of BgAlertTopic
    BgQuietHours quiet;
} BgPushWishes;

typedef struct {
    BgTokenHash token;
    BgPushReader reader;
    BgPushWishes wishes;
    char site[BG_ORIGIN_SIZE]; // where the device has the game
    char endpoint[BG_ENDPOINT_SIZE];
} BgPushSubscription;

extern const BgModule bg_subscriptions_module;
extern const BgShape bg_push_wishes_shape;

// Of BgPushSubscription. Some may have outlived their tokens.
extern const BgTable bg_subscriptions_table;

// A row with id 0 for each player who has been warned of the famine that is ahead.
extern const BgTable bg_famine_warnings_table;

// NULL until it has been made.
const BgPushKey *bg_push_key(const BgRealm *realm);

// What bg_find knows a subscription by.
uint64_t bg_endpoint_key(const char *endpoint);

// The rest are called inside a transaction.
bool bg_need_push_key(BgRealm *realm);

// Takes the place of whichever has that endpoint, even another player's: a browser has only one.
void bg_put_subscription(BgRealm *realm, BgPlayerId player, const BgPushSubscription *subscription);

// Deletes the player's subscriptions whose tokens have ended.
void bg_prune_subscriptions(BgRealm *realm, BgPlayerId player, int64_t now);
