#include "cli/backups/copy.h"

#include "server/host/checksum.h"

#define KEY_BYTES 16

static bool weigh_row(void *bytes, const BgPackedRow *row) {
    *(uint64_t *)bytes += KEY_BYTES + row->size;
    return true;
}

static bool verify(BgStore *store, const BgBalance *balance, uint64_t *bytes, BgRefusal *why) {
    BgSettings blank = bg_default_settings();
    BgRealm *realm = bg_hosted_create(&blank, balance, why);
    bool sound = realm && bg_read_checked(realm, store, weigh_row, bytes);
    if (realm && !sound) {
        *why = *bg_refusal(realm);
    }
    bg_realm_destroy(realm);
    return sound;
}

bool bg_verify_store(const BgRun *run, uint64_t *bytes, BgRefusal *why) {
    return verify(run->store, run->balance, bytes, why);
}

bool bg_verify_file(const BgRun *run, const char *path, BgRefusal *why) {
    BgStore *copy = bg_store_open(path, BG_TO_READ, why);
    bool sound = copy && verify(copy, run->balance, &(uint64_t){0}, why);
    if (copy) {
        copy->close(copy);
    }
    return sound || bg_refusal_within(why, BG_CANNOT_STORE, "The copy cannot be read back");
}

bool bg_copy_verified(const BgRun *run, const char *draft, BgRefusal *why) {
    return run->store->copy(run->store, draft, why) && bg_verify_file(run, draft, why);
}
