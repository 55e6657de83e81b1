#include "cli/files.h"
#include "cli/subcommands.h"

static bool copy_store(const char *draft, void *context, BgRefusal *why) {
    BgStore *store = context;
    return store->copy(store, draft, why);
}

bool bg_run_backup(BgRun *run) {
    const char *file = run->options.file;
    if (bg_is_standard_stream(file)) {
        run->wrong_call = true;
        return bg_refusal_set(&run->why, BG_MALFORMED, "A backup goes to a file, not to a stream.");
    }
    if (!bg_open_store(run, BG_TO_READ) ||
        !bg_replace_file(file, run->store, copy_store, run->store, &run->why)) {
        return false;
    }
    printf("Copied the realm to %s, which --db can open as it is.\n", file);
    return true;
}
