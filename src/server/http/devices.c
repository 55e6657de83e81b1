#include "server/http/devices.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "server/state.h"

#define PAIR_SIZE 64

// The cookie's name and value. The password's hash has a random salt that never leaves the server,
// so the value can neither be forged nor be used to test guesses.
static bool write_pair(const BgRequest *request, BgPlayerId player, char pair[PAIR_SIZE]) {
    const char *hash = bg_password_hash(request->server->realm, player);
    if (!hash) {
        return false;
    }
    unsigned char proof[crypto_generichash_BYTES_MIN];
    crypto_generichash(proof, sizeof proof, (const unsigned char *)hash, strlen(hash), NULL, 0);
    int size = snprintf(pair, PAIR_SIZE, "device_%d=", player.n);
    sodium_bin2hex(pair + size, (size_t)(PAIR_SIZE - size), proof, sizeof proof);
    return true;
}

void bg_remember_device(const BgRequest *request, BgPlayerId player) {
    char pair[PAIR_SIZE];
    if (write_pair(request, player, pair)) {
        bg_set_cookie(request, pair, "/api/v1/login", BG_COOKIE_SECONDS);
    }
}

bool bg_is_known_device(const BgRequest *request, BgPlayerId player) {
    char pair[PAIR_SIZE];
    if (!write_pair(request, player, pair)) {
        return false;
    }
    bool known = request->player.n == player.n;
    for (const char *next = bg_header(request, "Cookie"); next && *next && !known;) {
        next += strspn(next, "; ");
        size_t size = strcspn(next, ";");
        known = size == strlen(pair) && sodium_memcmp(next, pair, size) == 0;
        next += size;
    }
    return known;
}
