#include <errno.h>
#include <string.h>

#include "cli/drafts.h"
#include "cli/files.h"
#include "cli/subcommands.h"

static bool write_save(BgRealm *realm, void *run) {
    return bg_save(realm)->write(realm, &((BgRun *)run)->text);
}

static bool write_text(const char *draft, void *context, BgRefusal *why) {
    const BgRun *run = context;
    if (bg_is_database(run->options.file)) {
        return bg_refusal_set(why, BG_CANNOT_STORE,
                              "%s is a database, which a save.json may not replace.",
                              run->options.file);
    }
    FILE *out = fopen(draft, "wbe");
    bool written = out && fwrite(run->text.bytes, 1, run->text.size, out) == run->text.size;
    written = out && fclose(out) == 0 && written;
    return written || bg_refusal_set(why, BG_CANNOT_STORE, "Cannot write %s: %s.",
                                     run->options.file, strerror(errno));
}

bool bg_run_export(BgRun *run) {
    const char *file = run->options.file;
    if (!bg_open_realm(run, BG_TO_READ) || !bg_work_on_realm(run, write_save)) {
        return false;
    }
    if (bg_is_standard_stream(file)) {
        fputs(bg_buffer_text(&run->text), stdout);
        return true;
    }
    if (!bg_replace_file(file, run->store, write_text, run, &run->why)) {
        return false;
    }
    printf("Exported the realm to %s. It holds the accounts: keep it private.\n", file);
    return true;
}
