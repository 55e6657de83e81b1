#include "server/host/accounts.h"

#include <sodium.h>
#include <string.h>
#include <time.h>

#include "core/json.h"
#include "core/players.h"
#include "core/text.h"
#include "core/transaction.h"
#include "server/host/real_time.h"
#include "server/names.h"

// A use is noted no more often, so that looking seldom writes.
#define RENEWAL_SECONDS 3600

typedef struct {
    char hash[BG_PASSWORD_HASH_SIZE];
} Password;

static const BgField password_fields[] = {{BG_TEXT(Password, hash)}};
static const BgShape password_shape = BG_SHAPE(Password, password_fields);

// At most one a player, with id 0.
static const BgTable passwords = {200, "passwords", &password_shape, BG_MANY_PER_PLAYER};

typedef struct {
    BgTokenHash hash;
    int64_t issued; // by the calendar
    int64_t used;   // in the realm's real time, or 0 in an older row
    bool barred;    // revoked by a ban, and kept only so that its holder can be told
} Token;

static const BgField token_fields[] = {{BG_BYTES(Token, hash)},
                                       {BG_TIME(Token, issued)},
                                       {BG_TIME(Token, used), .optional = true},
                                       {BG_BOOL(Token, barred), .optional = true}};
static const BgShape token_shape = BG_SHAPE(Token, token_fields);

// Takes a token's row or a bare hash: the one starts with the other.
static uint64_t token_key(const void *row) {
    uint64_t key = 0;
    memcpy(&key, row, sizeof key);
    return key;
}

static const BgTable tokens = {201, "tokens", &token_shape, BG_MANY_PER_PLAYER, .key = token_key};

bool bg_hash_password(const char *password, char hash[BG_PASSWORD_HASH_SIZE]) {
    return crypto_pwhash_str(hash, password, strlen(password), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                             crypto_pwhash_MEMLIMIT_INTERACTIVE) == 0;
}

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
    return token && !token->barred ? bg_owner_of(token) : BG_REALM;
}

BgPlayerId bg_barred_token_owner(const BgRealm *realm, const BgTokenHash *hash) {
    const Token *token = find_token(realm, hash);
    return token && token->barred ? bg_owner_of(token) : BG_REALM;
}

static int64_t last_use(const Token *token) {
    return token->used != 0 ? token->used : token->issued;
}

static bool has_ended(const Token *token, int64_t now) {
    return token->barred || now - last_use(token) >= BG_TOKEN_LIFE;
}

bool bg_token_stands(const BgRealm *realm, const BgTokenHash *hash, int64_t now) {
    const Token *token = find_token(realm, hash);
    return token && !has_ended(token, now);
}

typedef struct {
    const Token *token;
    int64_t now;
} Use;

static bool renew(BgRealm *realm, void *context) {
    const Use *use = context;
    bg_put(realm, &tokens, bg_owner_of(use->token), bg_id_of(use->token),
           &(Token){use->token->hash, use->token->issued, use->now});
    return true;
}

BgPlayerId bg_use_token(BgRealm *realm, const BgTokenHash *hash, int64_t now) {
    const Token *token = find_token(realm, hash);
    if (!token || has_ended(token, now)) {
        return BG_REALM;
    }
    BgPlayerId owner = bg_owner_of(token);
    if (now - last_use(token) >= RENEWAL_SECONDS) {
        // If it fails, the next request tries again.
        bg_transact(realm, renew, &(Use){token, now});
    }
    return owner;
}

typedef struct {
    int64_t id;
    int64_t issued;
    int64_t used;
    int64_t expires;
    bool current;
} Listed;

static const BgField listed_fields[] = {
    {BG_ID(Listed, id)},
    {BG_TIME(Listed, issued), .about = "Real seconds since 1970."},
    {BG_TIME(Listed, used), .about = "Real seconds since 1970."},
    {BG_TIME(Listed, expires), .about = "Real seconds since 1970."},
    {BG_BOOL(Listed, current), .about = "Whether this request came with it."}};
const BgShape bg_listed_token_shape = BG_SHAPE_WITH(Listed, listed_fields, .name = "Token");

void bg_tokens_json(BgBuffer *out, const BgRealm *realm, BgPlayerId player,
                    const BgTokenHash *current, int64_t now) {
    bg_buffer_clear(out);
    bg_json_open(out, '{');
    bg_json_key(out, "tokens");
    bg_json_open(out, '[');
    BG_EACH (Token, token, realm, &tokens, player) {
        if (!has_ended(token, now)) {
            bg_json_object(out, &bg_listed_token_shape,
                           &(Listed){bg_id_of(token), token->issued,
                                     bg_calendar_seconds(realm, last_use(token)),
                                     bg_calendar_seconds(realm, last_use(token) + BG_TOKEN_LIFE),
                                     token == find_token(realm, current)});
        }
    }
    bg_json_close(out, ']');
    bg_json_close(out, '}');
}

void bg_issue_token(BgRealm *realm, BgPlayerId player, int64_t now, char token[BG_TOKEN_SIZE]) {
    unsigned char secret[32];
    randombytes_buf(secret, sizeof secret);
    sodium_bin2base64(token, BG_TOKEN_SIZE, secret, sizeof secret,
                      sodium_base64_VARIANT_URLSAFE_NO_PADDING);
    const Token *last = bg_last(realm, &tokens, player);
    bg_put(realm, &tokens, player, last ? bg_id_of(last) + 1 : 1,
           &(Token){bg_token_hash(token, strlen(token)), bg_calendar_seconds(realm, now), now});
    BG_EACH (Token, old, realm, &tokens, player) {
        if (has_ended(old, now)) {
            bg_delete(realm, old);
        }
    }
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

bool bg_revoke_token_numbered(BgRealm *realm, BgPlayerId player, int64_t id) {
    const Token *token = bg_get(realm, &tokens, player, id);
    if (!token) {
        return bg_refuse(realm, BG_UNKNOWN_TOKEN, "This player has no token %lld.", (long long)id);
    }
    bg_delete(realm, token);
    return true;
}

void bg_bar_tokens(BgRealm *realm, BgPlayerId player) {
    BG_EACH (Token, token, realm, &tokens, player) {
        bg_put(realm, &tokens, player, bg_id_of(token),
               &(Token){token->hash, token->issued, token->used, true});
    }
}

void bg_revoke_tokens(BgRealm *realm, BgPlayerId player, const BgTokenHash *kept) {
    BG_EACH (Token, token, realm, &tokens, player) {
        if (!kept || token != find_token(realm, kept)) {
            bg_delete(realm, token);
        }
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
static const BgSection section = {"accounts", 2, tables, .host = true, .check = check};

const BgModule bg_accounts_module = {"accounts", .section = &section};
