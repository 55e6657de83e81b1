#include "server/host/receipts.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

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
    BgBuffer *reply;
    int32_t kept;
} Filing;

static bool file_receipt(BgRealm *realm, void *context) {
    Filing *filing = context;
    bg_require(realm, filing->reply->size < sizeof filing->receipt.reply);
    memcpy(filing->receipt.reply, bg_buffer_text(filing->reply), filing->reply->size + 1);
    Ring *place = bg_edit(realm, bg_single(realm, &ring, BG_REALM));
    place->last = place->last % filing->kept + 1;
    bg_put(realm, &receipts, BG_REALM, place->last, &filing->receipt);
    return true;
}

bool bg_command_once(BgRealm *realm, const BgCall *call, const char *key, int32_t kept,
                     BgBuffer *reply) {
    Filing filing = {.reply = reply, .kept = kept};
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

static bool open_ring(BgRealm *realm) {
    bg_put(realm, &ring, BG_REALM, 0, &(Ring){0});
    return true;
}

static const BgTable *const tables[] = {&receipts, &ring, NULL};
static const BgSection section = {"receipts", 1, tables, .host = true, .open = open_ring};

const BgModule bg_receipts_module = {"receipts", .section = &section};
