#include "store/store.h"

#include <string.h>

#include "store/sqlite.h"

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

BgStore *bg_store_open(const char *address, BgAccess access, BgRefusal *why) {
    if (starts_with(address, "postgresql://") || starts_with(address, "postgres://")) {
        // The address is not repeated, as it may hold a password.
        bg_refusal_set(why, BG_CANNOT_STORE,
                       "This release cannot keep a realm in PostgreSQL. Give --db a file's path.");
        return NULL;
    }
    return bg_sqlite_open(address, access, why);
}
