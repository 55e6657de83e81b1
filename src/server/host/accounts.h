// The "accounts" section: passwords' hashes and tokens. A neighbour has neither, and a city made
// for a load test has only a token.
#pragma once

#include "core/buffer.h"
#include "core/registry.h"

#define BG_PASSWORD_HASH_SIZE 128
#define BG_TOKEN_SIZE 44

// A player's oldest token is revoked when one more is issued.
#define BG_MAX_TOKENS 100

// A token that goes unused for this many real seconds expires. Times here are Unix seconds.
#define BG_TOKEN_LIFE (90 * BG_DAY)

// All that the realm keeps of a token.
typedef struct {
    uint8_t bytes[32];
} BgTokenHash;

extern const BgModule bg_accounts_module;

// Slow, and safe on any thread. False if memory is short.
bool bg_hash_password(const char *password, char hash[BG_PASSWORD_HASH_SIZE]);

// NULL if the player has no password.
const char *bg_password_hash(const BgRealm *realm, BgPlayerId player);

BgTokenHash bg_token_hash(const char *token, size_t size);

// BG_REALM if it is nobody's.
BgPlayerId bg_token_owner(const BgRealm *realm, const BgTokenHash *hash);

// Whose it was, if a ban revoked it; otherwise BG_REALM.
BgPlayerId bg_barred_token_owner(const BgRealm *realm, const BgTokenHash *hash);

// Whether it is somebody's, and has not expired.
bool bg_token_stands(const BgRealm *realm, const BgTokenHash *hash, int64_t now);

// As bg_token_owner, but an expired token is nobody's, and a good one is renewed. Between
// transactions.
BgPlayerId bg_use_token(BgRealm *realm, const BgTokenHash *hash, int64_t now);

// Replaces `out` by the list of the player's tokens that have not expired.
void bg_tokens_json(BgBuffer *out, const BgRealm *realm, BgPlayerId player,
                    const BgTokenHash *current, int64_t now);

// The rest are called inside a transaction.
void bg_set_password_hash(BgRealm *realm, BgPlayerId player, const char *hash);
void bg_issue_token(BgRealm *realm, BgPlayerId player, int64_t now, char token[BG_TOKEN_SIZE]);
void bg_revoke_token(BgRealm *realm, const BgTokenHash *hash);
bool bg_revoke_token_numbered(BgRealm *realm, BgPlayerId player, int64_t id);

// All of the player's but `kept`, which may be NULL.
void bg_revoke_tokens(BgRealm *realm, BgPlayerId player, const BgTokenHash *kept);

// Revokes them all for a ban, and remembers them until the player next signs in.
void bg_bar_tokens(BgRealm *realm, BgPlayerId player);

// One of the list that bg_tokens_json writes.
extern const BgShape bg_listed_token_shape;
