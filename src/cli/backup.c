#include <string.h>

#include "cli/backups/copy.h"
#include "cli/backups/glance.h"
#include "cli/drafts.h"
#include "cli/files.h"
#include "cli/subcommands.h"
#include "store/sqlite_file.h"

// With its two names swapped, a backup would put an old copy in the place of a later state. Gives
// what keeps the database at `path` from being replaced, or NULL.
static const char *obstacle_in(const char *path, const BgRun *run) {
    BgGlance ours;
    BgGlance theirs;
    BgRefusal ignored;
    if (bg_realm_file_was_written(path)) {
        return "has been opened as a realm, and only `bogatyri restore` replaces one";
    }
    if (!bg_glance(run->store, run->balance, &ours, &ignored) ||
        !bg_glance_at_file(path, run->balance, &theirs, &ignored) || ours.tag[0] == '\0' ||
        strcmp(ours.tag, theirs.tag) != 0) {
        return "is a database, and not a copy of this realm";
    }
    // The clock stands still in a pause, so it cannot put two copies of one moment in order.
    return theirs.now > ours.now || (theirs.now == ours.now && run->store->is_copy)
               ? "may hold this realm at a later time than --db does"
               : NULL;
}

static bool copy_store(const char *draft, void *context, BgRefusal *why) {
    const BgRun *run = context;
    const char *file = run->options.file;
    const char *obstacle = bg_is_database(file) ? obstacle_in(file, run) : NULL;
    if (obstacle) {
        return bg_refusal_set(why, BG_CANNOT_STORE, "%s %s. Give another name.", file, obstacle);
    }
    return (bg_verify_store(run, &(uint64_t){0}, why) ||
            bg_refusal_within(why, why->code, "%s was not copied", run->db)) &&
           bg_copy_verified(run, draft, why);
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
    printf("Copied the realm to %s, which `bogatyri restore` brings back.\n", file);
    return true;
}
