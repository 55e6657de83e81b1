#include "server/host/accounts.h"

#include <sodium.h>
#include <string.h>
#include <time.h>

#include "core/text.h"

typedef struct {
    char hash[BG_PASSWORD_HASH_SIZE];
} Password;

static const BgField password_fields[] = {{BG_TEXT(Password, hash)}};
static const BgShape password_shape = BG_SHAPE(Password, password_fields);

// At most one a player, with id 0.
static const BgTable passwords = {200, "passwords", &password_shape, BG_MANY_PER_PLAYER};

typedef struct {
    BgTokenHash hash;
    int64_t issued; // Unix seconds
} Token;

static const BgField token_fields[] = {{BG_BYTES(Token, hash)}, {BG_TIME(Token, issued)}};
static const BgShape token_shape = BG_SHAPE(Token, token_fields);

// Takes a token's row or a bare hash: the one starts with the other.
static uint64_t token_key(const void *row) {
    uint64_t key = 0;
    memcpy(&key, row, sizeof key);
    return key;
}

static const BgTable tokens = {201, "tokens", &token_shape, BG_MANY_PER_PLAYER, .key = token_key};

const char *bg_password_hash(const BgRealm *realm, BgPlayerId player) {
    const Password *password = bg_get(realm, &passwords, player, 0);
    return password ? password->hash : NULL;
}

void bg_set_password_hash(BgRealm *realm, BgPlayerId player, const char *hash) {
    Password password = {0};
    bg_text_copy(password.hash, sizeof password.hash, hash);
    bg_put(realm, &passwords, player, 0, &password);
}

BgTokenHash bg_token_hash(const char *token, size_t size) {
    BgTokenHash hash;
    crypto_generichash(hash.bytes, sizeof hash.bytes, (const unsigned char *)token, size, NULL, 0);
    return hash;
}

static const Token *find_token(const BgRealm *realm, const BgTokenHash *hash) {
    const Token *token = bg_find(realm, &tokens, token_key(hash));
    return token && sodium_memcmp(&token->hash, hash, sizeof *hash) == 0 ? token : NULL;
}

BgPlayerId bg_token_owner(const BgRealm *realm, const BgTokenHash *hash) {
    const Token *token = find_token(realm, hash);
    return token ? bg_owner_of(token) : BG_REALM;
}

void bg_issue_token(BgRealm *realm, BgPlayerId player, char token[BG_TOKEN_SIZE]) {
    unsigned char secret[32];
    randombytes_buf(secret, sizeof secret);
    sodium_bin2base64(token, BG_TOKEN_SIZE, secret, sizeof secret,
                      sodium_base64_VARIANT_URLSAFE_NO_PADDING);
    const Token *last = bg_last(realm, &tokens, player);
    bg_put(realm, &tokens, player, last ? bg_id_of(last) + 1 : 1,
           &(Token){bg_token_hash(token, strlen(token)), time(NULL)});
    if (bg_count(realm, &tokens, player) > BG_MAX_TOKENS) {
        bg_delete(realm, bg_first(realm, &tokens, player));
    }
}

void bg_revoke_token(BgRealm *realm, const BgTokenHash *hash) {
    const Token *token = find_token(realm, hash);
    if (token) {
        bg_delete(realm, token);
    }
}

static bool check(BgRealm *realm, BgPlayerId owner) {
    BG_EACH (Password, password, realm, &passwords, owner) {
        if (bg_id_of(password) != 0) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "a password has an id.");
        }
        if (crypto_pwhash_str_needs_rehash(password->hash, crypto_pwhash_OPSLIMIT_INTERACTIVE,
                                           crypto_pwhash_MEMLIMIT_INTERACTIVE) < 0) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "the password's hash is not Argon2's.");
        }
    }
    return true;
}

static const BgTable *const tables[] = {&passwords, &tokens, NULL};
static const BgSection section = {"accounts", 1, tables, .host = true, .check = check};

const BgModule bg_accounts_module = {"accounts", .section = &section};
