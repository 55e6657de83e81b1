// The "accounts" section: passwords' hashes and tokens. A neighbour has neither, and a city made
// for a load test has only a token.
#pragma once

#include "core/registry.h"

#define BG_PASSWORD_HASH_SIZE 128
#define BG_TOKEN_SIZE 44

// A player's oldest token is revoked when one more is issued.
#define BG_MAX_TOKENS 100

// All that the realm keeps of a token.
typedef struct {
    uint8_t bytes[32];
} BgTokenHash;

extern const BgModule bg_accounts_module;

// NULL if the player has no password.
const char *bg_password_hash(const BgRealm *realm, BgPlayerId player);

BgTokenHash bg_token_hash(const char *token, size_t size);

// BG_REALM if it is nobody's.
BgPlayerId bg_token_owner(const BgRealm *realm, const BgTokenHash *hash);

// These three are called inside a transaction.
void bg_set_password_hash(BgRealm *realm, BgPlayerId player, const char *hash);
void bg_issue_token(BgRealm *realm, BgPlayerId player, char token[BG_TOKEN_SIZE]);
void bg_revoke_token(BgRealm *realm, const BgTokenHash *hash);
