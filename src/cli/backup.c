#include <string.h>

#include "cli/files.h"
#include "cli/subcommands.h"

typedef struct {
    BgRealm *realm;
    bool filled;
} Glance;

// The first row holds the settings.
static bool take_first_row(void *context, const BgPackedRow *row) {
    Glance *glance = context;
    glance->filled = bg_fill_row(glance->realm, row);
    return false;
}

static bool read_settings(BgStore *store, BgSettings *settings) {
    *settings = bg_default_settings();
    Glance glance = {bg_realm_create(settings)};
    if (store && glance.realm) {
        store->read(store, take_first_row, &glance, &(BgRefusal){0});
        *settings = *bg_settings(glance.realm);
    }
    bg_realm_destroy(glance.realm);
    return glance.filled;
}

// A realm's secret is drawn when it is created, and so tells it from every other.
static bool is_copy_of(const char *path, BgStore *store) {
    BgStore *other = bg_store_open(path, BG_TO_READ, &(BgRefusal){0});
    BgSettings ours;
    BgSettings theirs;
    bool same = read_settings(store, &ours) && read_settings(other, &theirs) &&
                memcmp(ours.secret, theirs.secret, sizeof ours.secret) == 0;
    if (other) {
        other->close(other);
    }
    return same;
}

static bool copy_store(const char *draft, void *context, BgRefusal *why) {
    const BgRun *run = context;
    const char *file = run->options.file;
    if (bg_is_database(file) && !is_copy_of(file, run->store)) {
        return bg_refusal_set(why, BG_CANNOT_STORE,
                              "%s is a database, and not a copy of this realm. Delete it first, or "
                              "give another name.",
                              file);
    }
    return run->store->copy(run->store, draft, why);
}

bool bg_run_backup(BgRun *run) {
    const char *file = run->options.file;
    if (bg_is_standard_stream(file)) {
        run->wrong_call = true;
        return bg_refusal_set(&run->why, BG_MALFORMED, "A backup goes to a file, not to a stream.");
    }
    if (!bg_open_store(run, BG_TO_READ) ||
        !bg_replace_file(file, run->store, copy_store, run, &run->why)) {
        return false;
    }
    printf("Copied the realm to %s, which --db can open as it is.\n", file);
    return true;
}
