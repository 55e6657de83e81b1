#include "cli/backups/glance.h"

#include <sodium.h>

#include "core/clock.h"
#include "server/host/checksum.h"
#include "server/host/hosted.h"

static void tag_realm(const BgSettings *settings, char tag[BG_TAG_SIZE]) {
    static const unsigned char purpose[] = "backups";
    unsigned char hash[crypto_generichash_BYTES];
    crypto_generichash(hash, sizeof hash, purpose, sizeof purpose, settings->secret,
                       sizeof settings->secret);
    sodium_bin2hex(tag, BG_TAG_SIZE, hash, BG_TAG_SIZE / 2);
}

typedef struct {
    BgRealm *realm;
    BgGlance *glance;
} Glancing;

// The first row holds the settings.
static bool take_first_row(void *context, const BgPackedRow *row) {
    const Glancing *at = context;
    if (row->table == bg_section_at(at->realm, 0)->tables[0]->number &&
        bg_fill_row(at->realm, row)) {
        tag_realm(bg_settings(at->realm), at->glance->tag);
        at->glance->now = bg_now(at->realm);
        at->glance->speed = bg_settings(at->realm)->speed;
    }
    return false;
}

bool bg_glance(BgStore *store, const BgBalance *balance, BgGlance *glance, BgRefusal *why) {
    BgSettings blank = bg_default_settings();
    BgRealm *realm = bg_hosted_create(&blank, balance, why);
    if (!realm) {
        return false;
    }
    *glance = (BgGlance){0};
    glance->empty = bg_read_checked(realm, store, take_first_row, &(Glancing){realm, glance});
    glance->outdated = !glance->empty && bg_save(realm)->is_outdated(realm, bg_read_checked, store);
    bool seen = bg_refusal(realm)->code != BG_INTERNAL;
    if (!seen) {
        *why = *bg_refusal(realm);
    }
    bg_realm_destroy(realm);
    return seen;
}

bool bg_glance_at_file(const char *path, const BgBalance *balance, BgGlance *glance,
                       BgRefusal *why) {
    BgStore *store = bg_store_open(path, BG_TO_READ, why);
    bool seen = store && bg_glance(store, balance, glance, why);
    if (store) {
        store->close(store);
    }
    return seen;
}
