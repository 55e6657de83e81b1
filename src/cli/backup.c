#include <string.h>

#include "cli/backups/glance.h"
#include "cli/drafts.h"
#include "cli/files.h"
#include "cli/subcommands.h"

// With its two names swapped, a backup would put an old copy in the place of the realm.
static bool is_earlier_copy(const char *path, const BgRun *run, BgRefusal *why) {
    BgStore *other = bg_store_open(path, BG_TO_READ, why);
    BgGlance ours;
    BgGlance theirs;
    bool same = other && bg_glance(run->store, run->balance, &ours, why) &&
                bg_glance(other, run->balance, &theirs, why) && ours.tag[0] != '\0' &&
                strcmp(ours.tag, theirs.tag) == 0;
    if (other) {
        other->close(other);
    }
    return (same && theirs.now <= ours.now) ||
           bg_refusal_set(why, BG_CANNOT_STORE, "%s %s. Move it away first, or give another name.",
                          path,
                          same ? "holds this realm at a later time than --db does"
                               : "is a database, and not a copy of this realm");
}

static bool copy_store(const char *draft, void *context, BgRefusal *why) {
    const BgRun *run = context;
    const char *file = run->options.file;
    return (!bg_is_database(file) || is_earlier_copy(file, run, why)) &&
           (bg_checksums_hold(run->store, run->balance, &(uint64_t){0}, why) ||
            bg_refusal_within(why, why->code, "%s was not copied", run->db)) &&
           run->store->copy(run->store, draft, why);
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
