#include "store/store.h"

#include <string.h>

#include "store/postgres.h"
#include "store/sqlite.h"

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// Taken for a path, a mistyped address would be printed, password and all.
static bool looks_like_an_address(const char *text) {
    const char *slash = strchr(text, '/');
    return (slash && slash > text && slash[-1] == ':') ||
           (starts_with(text, "postgres") && strchr(text, '@')) || strstr(text, "password=");
}

bool bg_store_is_shared(const char *address) {
    return starts_with(address, "postgresql://") || starts_with(address, "postgres://");
}

bool bg_store_is_file(const char *address, const char *realm, BgRefusal *why) {
    if (looks_like_an_address(address)) {
        return bg_refusal_set(why, BG_MALFORMED,
                              "--db takes a file's path, or a URL that starts with postgresql://.");
    }
    return !realm || bg_refusal_set(why, BG_MALFORMED,
                                    "--realm is for --db postgresql://…; a file holds one realm.");
}

BgStore *bg_store_open_realm(const char *address, const char *realm, BgAccess access,
                             BgRefusal *why) {
    if (bg_store_is_shared(address)) {
        return bg_postgres_open(address, realm, access, why);
    }
    return bg_store_is_file(address, realm, why)
               ? bg_sqlite_open(address, access == BG_TO_SERVE ? BG_TO_CREATE : access, why)
               : NULL;
}

BgStore *bg_store_open(const char *address, BgAccess access, BgRefusal *why) {
    return bg_store_open_realm(address, NULL, access, why);
}
