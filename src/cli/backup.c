#include <string.h>

#include "cli/backups/glance.h"
#include "cli/files.h"
#include "cli/subcommands.h"

static bool is_copy_of(const char *path, const BgRun *run) {
    BgRefusal why;
    BgStore *other = bg_store_open(path, BG_TO_READ, &why);
    BgGlance ours;
    BgGlance theirs;
    bool same = other && bg_glance(run->store, run->balance, &ours, &why) &&
                bg_glance(other, run->balance, &theirs, &why) && ours.tag[0] != '\0' &&
                strcmp(ours.tag, theirs.tag) == 0;
    if (other) {
        other->close(other);
    }
    return same;
}

static bool copy_store(const char *draft, void *context, BgRefusal *why) {
    const BgRun *run = context;
    const char *file = run->options.file;
    if (bg_is_database(file) && !is_copy_of(file, run)) {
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
