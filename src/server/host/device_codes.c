#include "server/host/device_codes.h"

#include <ctype.h>
#include <sodium.h>

#include "core/transaction.h"
#include "server/names.h"

// Crockford's base 32, which has no two characters alike.
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

typedef struct {
    BgTokenHash hash;
    BgTokenHash issuer;
    int64_t expires;
} Code;

static const BgField fields[] = {
    {BG_BYTES(Code, hash)}, {BG_BYTES(Code, issuer)}, {BG_TIME(Code, expires)}};
static const BgShape shape = BG_SHAPE(Code, fields);

// Takes a row or a bare hash: the one starts with the other.
static uint64_t code_key(const void *row) {
    uint64_t key = 0;
    memcpy(&key, row, sizeof key);
    return key;
}

// At most one a player, with id 0.
static const BgTable codes = {243, "codes", &shape, BG_MANY_PER_PLAYER, .key = code_key};

// Forgives case, spaces, dashes and the letters that look like 0 and 1.
static BgTokenHash hash_of(const char *typed) {
    char plain[BG_DEVICE_CODE_SIZE];
    size_t size = 0;
    for (const char *at = typed; *at && size < sizeof plain; at++) {
        int upper = toupper((unsigned char)*at);
        if (upper == 'O' || upper == 'I' || upper == 'L') {
            plain[size++] = upper == 'O' ? '0' : '1';
        } else if (upper != ' ' && upper != '-') {
            plain[size++] = (char)upper;
        }
    }
    return bg_token_hash(size > 0 ? plain : "", size);
}

void bg_issue_device_code(BgRealm *realm, const BgTokenHash *issuer, int64_t now,
                          char code[BG_DEVICE_CODE_SIZE]) {
    Code row = {.issuer = *issuer, .expires = now + BG_DEVICE_CODE_LIFE};
    do {
        for (int i = 0; i < BG_DEVICE_CODE_SIZE - 1; i++) {
            code[i] = alphabet[randombytes_uniform(sizeof alphabet - 1)];
        }
        code[4] = '-';
        code[BG_DEVICE_CODE_SIZE - 1] = '\0';
        row.hash = hash_of(code);
    } while (bg_find(realm, &codes, code_key(&row)));
    BgPlayerId player = bg_token_owner(realm, issuer);
    bg_delete_all(realm, &codes, player);
    bg_put(realm, &codes, player, 0, &row);
}

bool bg_redeem_device_code(BgRealm *realm, const char *typed, int64_t now, BgPlayerId *player) {
    BgTokenHash hash = hash_of(typed);
    const Code *code = bg_find(realm, &codes, code_key(&hash));
    if (!code || now >= code->expires || !bg_token_stands(realm, &code->issuer, now)) {
        return bg_refuse(realm, BG_BAD_DEVICE_CODE,
                         "This code is wrong, used or over five minutes old. Ask for a new one on "
                         "the device that is signed in.");
    }
    *player = bg_owner_of(code);
    bg_delete(realm, code);
    return true;
}

static const BgTable *const tables[] = {&codes, NULL};
static const BgSection section = {"device_codes", 1, tables, .host = true};

const BgModule bg_device_codes_module = {"device_codes", .section = &section};
