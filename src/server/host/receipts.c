#include "server/host/receipts.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/fixed.h"
#include "server/names.h"

typedef struct {
    uint8_t key[8];     // a hash of the player and the key
    uint8_t request[8]; // a hash of those, the command and its arguments
    // After the player's id in digits, which version 1 left out. A field of its own would have to
    // come last, and then the whole array would take memory.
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

// The id is the place in the ring, so that one group's receipts are neighbours on disk.
static const BgTable receipts = {210, "receipts", &receipt_shape, BG_MANY_PER_REALM,
                                 .key = receipt_key};

typedef struct {
    int32_t last;
} Ring;

static const BgField ring_fields[] = {{BG_INT(Ring, last, 0, BG_RECEIPTS_KEPT)}};
static const BgShape ring_shape = BG_SHAPE(Ring, ring_fields);
static const BgTable ring = {211, "ring", &ring_shape, BG_ONE_PER_REALM};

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
    int32_t kept;
} Filing;

static bool file_receipt(BgRealm *realm, void *context) {
    Filing *filing = context;
    int size = snprintf(filing->receipt.reply, sizeof filing->receipt.reply, "%d%s",
                        filing->player.n, bg_buffer_text(filing->reply));
    bg_require(realm, size < (int)sizeof filing->receipt.reply);
    Ring *place = bg_edit(realm, bg_single(realm, &ring, BG_REALM));
    int64_t needed =
        bg_max(BG_RECEIPTS_EACH * bg_last_id(realm, BG_PLAYER_IDS), BG_FEWEST_RECEIPTS);
    place->last = (int32_t)(place->last % bg_min(filing->kept, needed)) + 1;
    bg_put(realm, &receipts, BG_REALM, place->last, &filing->receipt);
    return true;
}

bool bg_command_once(BgRealm *realm, const BgCall *call, const char *key, int32_t kept,
                     BgBuffer *reply) {
    Filing filing = {.player = call->player, .reply = reply, .kept = kept};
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
    bg_buffer_add_text(reply, first->reply + strspn(first->reply, "0123456789"));
    return !reply->failed || bg_refuse(realm, BG_INTERNAL, "Memory ran out.");
}

bool bg_key_is_used(const BgRealm *realm, BgPlayerId player, const char *key) {
    Receipt receipt;
    return digest(realm, &(BgCall){player, ""}, key, &receipt) &&
           bg_find(realm, &receipts, receipt_key(&receipt));
}

static bool open_ring(BgRealm *realm) {
    bg_put(realm, &ring, BG_REALM, 0, &(Ring){0});
    return true;
}

// Overwritten, since deleting from the middle of so long a table is slow.
static bool wipe(BgRealm *realm, BgPlayerId player) {
    BG_EACH (Receipt, receipt, realm, &receipts, BG_REALM) {
        if (strtol(receipt->reply, NULL, 10) == player.n) {
            Receipt blank = {0};
            randombytes_buf(blank.key, sizeof blank.key);
            bg_put(realm, &receipts, BG_REALM, bg_id_of(receipt), &blank);
        }
    }
    return true;
}

static const BgTable *const tables[] = {&receipts, &ring, NULL};
static const BgSection section = {"receipts",      2, tables, .host = true, .open = open_ring,
                                  .removing = wipe};

// A reply from the old game would tell of a success that the new one never had.
static bool forget_all(BgRealm *realm, const BgEvent *event, void *context) {
    (void)event;
    (void)context;
    bg_delete_all(realm, &receipts, BG_REALM);
    return open_ring(realm);
}

static const BgSubscription subscriptions[] = {{BG_GAME_RESET, forget_all}, {0}};

const BgModule bg_receipts_module = {"receipts", .section = &section,
                                     .subscriptions = subscriptions};
