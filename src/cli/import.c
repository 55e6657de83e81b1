#include <string.h>

#include "cli/backups/folder.h"
#include "cli/files.h"
#include "cli/subcommands.h"
#include "server/host/names.h"

#define MAX_SAVE_SIZE ((size_t)INT32_MAX)

// Looser than signing up, whose rules may differ between releases.
static bool names_can_be_shown(BgRealm *realm) {
    BG_EACH_PLAYER (player, realm) {
        const char *name = bg_player(realm, player)->name;
        if (bg_looks_blank(name) || bg_has_controls(name)) {
            return bg_refuse(
                realm, BG_DAMAGED_SAVE,
                "The name of player %d is blank, or holds a control or direction character.",
                player.n);
        }
    }
    return true;
}

static bool read_save(BgRealm *realm, void *context) {
    BgRun *run = context;
    return bg_save(realm)->read(realm, bg_buffer_text(&run->text), run->text.size,
                                BG_REFUSE_UNKNOWN) &&
           names_can_be_shown(realm);
}

// The save is read whole before the store is opened. The old realm is never loaded, so that one
// that is damaged can be replaced.
bool bg_run_import(BgRun *run) {
    const char *file = run->options.file;
    if (!bg_read_whole(file, MAX_SAVE_SIZE, &run->text, &run->why)) {
        return false;
    }
    if (strcmp(bg_buffer_text(&run->text), "SQLite format 3") == 0) {
        return bg_refusal_set(
            &run->why, BG_DAMAGED_SAVE,
            "%s is a database, not a save.json. Give it to --db, or export it first.", file);
    }
    BgSettings settings = bg_default_settings();
    run->realm = bg_hosted_create(&settings, run->balance, &run->why);
    if (!run->realm || !bg_work_on_realm(run, read_save)) {
        return bg_refusal_within(&run->why, run->why.code, "%s was not imported", file);
    }
    bg_buffer_free(&run->text);
    if (!bg_open_store(run, BG_TO_CREATE) || !bg_back_up_before(run, "import") ||
        !bg_hosted_store(run->realm, run->store, true, &run->why)) {
        return false;
    }
    printf("Imported %s into %s.\n", file, run->db);
    return true;
}
