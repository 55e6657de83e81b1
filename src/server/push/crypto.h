// Web Push's cryptography: a message's encryption (RFC 8291), and the token by which a push service
// knows this server (RFC 8292). All of it is safe on any thread.
#pragma once

#include "core/buffer.h"
#include "core/ids.h"

#define BG_PUSH_SALT_SIZE 16

// A point of P-256, uncompressed.
typedef struct {
    uint8_t bytes[65];
} BgPushPoint;

typedef struct {
    uint8_t secret[32];
    BgPushPoint point;
} BgPushKey;

// What a browser gives, so that it alone can read a message.
typedef struct {
    BgPushPoint point;
    uint8_t auth[16];
} BgPushReader;

// Each that returns false has been given a bad key, or is short of memory.
bool bg_push_make_key(BgPushKey *key);
bool bg_push_is_point(const BgPushPoint *point);

// Adds a request's whole body to `out`. The key and the salt are used for one message only.
bool bg_push_encrypt(BgBuffer *out, const char *text, const BgPushReader *reader,
                     const BgPushKey *key, const uint8_t salt[BG_PUSH_SALT_SIZE]);

// Adds the value of an Authorization header to `out`. `service` and `site` are origins.
bool bg_push_authorize(BgBuffer *out, const BgPushKey *key, const char *service, const char *site,
                       int64_t expires);

void bg_add_base64url(BgBuffer *out, const void *bytes, size_t size);

// False unless `text` is just `size` bytes in base64url, padded or not.
bool bg_read_base64url(const char *text, void *bytes, size_t size);
