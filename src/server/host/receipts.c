#include "server/host/receipts.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/fixed.h"
#include "core/text.h"
#include "server/names.h"

typedef struct {
    uint8_t key[8];     // a hash of the player and the key
    uint8_t request[8]; // a hash of those, the command and its arguments
    char reply[2048];
} Receipt;

static const BgField receipt_fields[] = {
    {BG_BYTES(Receipt, key)}, {BG_BYTES(Receipt, request)}, {BG_TEXT(Receipt, reply)}};
static const BgShape receipt_shape = BG_SHAPE(Receipt, receipt_fields);

static uint64_t receipt_key(const void *row) {
    uint64_t key = 0;
    memcpy(&key, ((const Receipt *)row)->key, sizeof key);
    return key;
}

// A player's, oldest first.
static const BgTable receipts = {212, "latest", &receipt_shape, BG_MANY_PER_PLAYER,
                                 .key = receipt_key};

// Version 2 kept all players' in one ring, each reply after its player's id in digits. These two
// tables are read only to be migrated.
typedef struct {
    int32_t last;
} Ring;

static const BgField ring_fields[] = {{BG_COUNT(Ring, last)}};
static const BgShape ring_shape = BG_SHAPE(Ring, ring_fields);
static const BgTable ring_receipts = {210, "receipts", &receipt_shape, BG_MANY_PER_REALM};
static const BgTable ring = {211, "ring", &ring_shape, BG_MANY_PER_REALM};

static int absorb(const char *bytes, size_t size, void *state) {
    return crypto_generichash_update(state, (const unsigned char *)bytes, size);
}

// Keyed by the realm's secret, so that nobody can aim at another player's receipt.
static bool digest(const BgRealm *realm, const BgCall *call, const char *key, Receipt *receipt) {
    const BgSettings *settings = bg_settings(realm);
    unsigned char hash[crypto_generichash_BYTES_MIN];
    char player[16];
    snprintf(player, sizeof player, "%d", call->player.n);
    crypto_generichash_state state;
    crypto_generichash_init(&state, settings->secret, sizeof settings->secret, sizeof hash);
    absorb(player, strlen(player) + 1, &state);
    absorb(key, strlen(key) + 1, &state);
    crypto_generichash_state key_alone = state;
    crypto_generichash_final(&key_alone, hash, sizeof hash);
    memcpy(receipt->key, hash, sizeof receipt->key);

    absorb(call->name, strlen(call->name) + 1, &state);
    int failed = call->arguments
                     ? json_dump_callback(call->arguments, absorb, &state,
                                          JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY)
                     : absorb("{}", 2, &state);
    crypto_generichash_final(&state, hash, sizeof hash);
    memcpy(receipt->request, hash, sizeof receipt->request);
    return !failed;
}

typedef struct {
    Receipt receipt;
    BgPlayerId player;
    BgBuffer *reply;
} Filing;

static void append(BgRealm *realm, BgPlayerId player, const Receipt *receipt) {
    const Receipt *last = bg_last(realm, &receipts, player);
    bg_put(realm, &receipts, player, last ? bg_id_of(last) + 1 : 1, receipt);
}

static bool file_receipt(BgRealm *realm, void *context) {
    Filing *filing = context;
    bg_require(realm, filing->reply->size < sizeof filing->receipt.reply);
    bg_text_copy(filing->receipt.reply, sizeof filing->receipt.reply,
                 bg_buffer_text(filing->reply));
    append(realm, filing->player, &filing->receipt);
    int64_t share = bg_clamp(BG_RECEIPTS_KEPT / bg_last_id(realm, BG_PLAYER_IDS),
                             BG_FEWEST_RECEIPTS_EACH, BG_MOST_RECEIPTS_EACH);
    // Two at most, so that a share which has shrunk is reached in small steps.
    for (int i = 0; i < 2 && bg_count(realm, &receipts, filing->player) > share; i++) {
        bg_delete(realm, bg_first(realm, &receipts, filing->player));
    }
    return true;
}

bool bg_command_once(BgRealm *realm, const BgCall *call, const char *key, BgBuffer *reply) {
    Filing filing = {.player = call->player, .reply = reply};
    if (!digest(realm, call, key, &filing.receipt)) {
        return bg_refuse(realm, BG_INTERNAL, "Memory ran out.");
    }
    const Receipt *first = bg_find(realm, &receipts, receipt_key(&filing.receipt));
    if (!first) {
        BgCall filed = *call;
        filed.then = file_receipt;
        filed.context = &filing;
        return bg_game_command(realm, &filed, reply);
    }
    if (memcmp(first->request, filing.receipt.request, sizeof first->request) != 0) {
        return bg_refuse(realm, BG_KEY_REUSED,
                         "This Idempotency-Key was used with another command or other arguments.");
    }
    bg_buffer_clear(reply);
    bg_buffer_add_text(reply, first->reply);
    return !reply->failed || bg_refuse(realm, BG_INTERNAL, "Memory ran out.");
}

bool bg_key_is_used(const BgRealm *realm, BgPlayerId player, const char *key) {
    Receipt receipt;
    return digest(realm, &(BgCall){player, ""}, key, &receipt) &&
           bg_find(realm, &receipts, receipt_key(&receipt));
}

// A receipt that names no player was blanked when its account was deleted.
static void leave_ring(BgRealm *realm, const Receipt *old) {
    char *reply = NULL;
    int64_t id = strtoll(old->reply, &reply, 10);
    BgPlayerId player = {(int32_t)bg_clamp(id, 0, BG_MAX_PLAYER)};
    if (player.n != 0 && bg_player(realm, player) && !bg_find(realm, &receipts, receipt_key(old))) {
        Receipt receipt;
        bg_copy_row(old, &receipt);
        bg_text_copy(receipt.reply, sizeof receipt.reply, reply);
        append(realm, player, &receipt);
    }
}

static bool migrate(BgRealm *realm, int32_t from_version) {
    (void)from_version;
    const Ring *place = bg_first(realm, &ring, BG_REALM);
    int64_t newest = place ? place->last : 0;
    for (int lap = 0; lap < 2; lap++) {
        BG_EACH (Receipt, old, realm, &ring_receipts, BG_REALM) {
            if ((bg_id_of(old) > newest) == (lap == 0)) {
                leave_ring(realm, old);
            }
        }
    }
    bg_delete_all(realm, &ring_receipts, BG_REALM);
    bg_delete_all(realm, &ring, BG_REALM);
    return true;
}

static const BgTable *const tables[] = {&ring_receipts, &ring, &receipts, NULL};
static const BgSection section = {"receipts", 3, tables, .host = true, .migrate = migrate};

// A reply from the old game would tell of a success that the new one never had.
static bool forget_all(BgRealm *realm, const BgEvent *event, void *context) {
    (void)event;
    (void)context;
    BG_EACH_PLAYER (player, realm) {
        bg_delete_all(realm, &receipts, player);
    }
    return true;
}

static const BgSubscription subscriptions[] = {{BG_GAME_RESET, forget_all}, {0}};

const BgModule bg_receipts_module = {"receipts", .section = &section,
                                     .subscriptions = subscriptions};
