// `restore`, and `import`, which is the same for a save.json alone. FILE is read and checked whole
// before the realm is touched. The old realm is never loaded, so a damaged one can be replaced.
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/backups/before.h"
#include "cli/backups/copy.h"
#include "cli/drafts.h"
#include "cli/files.h"
#include "cli/subcommands.h"
#include "server/host/names.h"
#include "store/sqlite_file.h"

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

static bool load_save(BgRun *run) {
    if (!bg_read_whole(run->options.file, MAX_SAVE_SIZE, &run->text, &run->why)) {
        return false;
    }
    BgSettings settings = bg_default_settings();
    run->realm = bg_hosted_create(&settings, run->balance, &run->why);
    bool loaded = run->realm && bg_work_on_realm(run, read_save);
    bg_buffer_free(&run->text);
    return loaded;
}

static bool load_backup(BgRun *run) {
    BgStore *backup = bg_store_open(run->options.file, BG_TO_READ, &run->why);
    if (backup) {
        run->realm = bg_hosted_load(backup, run->balance, &BG_NO_WISHES, false, &run->why);
        backup->close(backup);
    }
    return run->realm != NULL;
}

typedef struct {
    BgRun *run;
    const char *act;
    char path[PATH_MAX]; // with links followed
    struct stat old;
} Replacement;

// The old file is kept last, so that a want of room for the new one leaves nothing behind.
static bool write_realm(const char *draft, void *context, BgRefusal *why) {
    const Replacement *self = context;
    BgRun *run = self->run;
    BgStore *store = bg_store_open(draft, BG_TO_CREATE, why);
    bool stored = store && bg_hosted_store(run->realm, store, true, why);
    if (store) {
        store->close(store);
    }
    // Closing moves the log into the file, and does not say if it could not.
    if (!stored || !bg_may_replace(draft, NULL, why) || !bg_verify_file(run, draft, why)) {
        return false;
    }
    // Root may be restoring a service's realm. Anyone else can keep only their own ownership.
    if (geteuid() == 0 && chown(draft, self->old.st_uid, self->old.st_gid) != 0) {
        return bg_refusal_set(why, BG_CANNOT_STORE, "Cannot keep the owner of %s.", run->db);
    }
    char log[PATH_MAX + 8];
    snprintf(log, sizeof log, "%s-wal", self->path);
    bool has_log = access(log, F_OK) == 0;
    if ((self->old.st_size > 0 || has_log) && !bg_keep_as_found(run, self->path, self->act)) {
        return false;
    }
    // SQLite would lay the old log over the new file. The old file is spoilt first, so that a
    // crash here cannot leave it to open as an earlier state without its log.
    if (has_log && truncate(self->path, 1) != 0) {
        return bg_refusal_set(why, BG_CANNOT_STORE, "Cannot replace %s.", run->db);
    }
    bg_realm_file_remove_logs(self->path);
    return true;
}

static bool replace_file(BgRun *run, const char *act) {
    if (bg_realm_file_is_at(run->db, run->options.file)) {
        return bg_refusal_set(&run->why, BG_CANNOT_STORE,
                              "%s is the realm's own database. FILE is the backup, and --db the "
                              "realm that it replaces.",
                              run->options.file);
    }
    BgRealmFile file;
    if (!bg_realm_file_seize(&file, run->db, &run->why)) {
        return false;
    }
    Replacement self = {run, act};
    bool replaced =
        (run->options.yes || bg_realm_file_is_marked(&file, run->db, &run->why) ||
         bg_refusal_within(&run->why, run->why.code, "Add --yes if this was a realm once")) &&
        ((realpath(run->db, self.path) && fstat(file.descriptor, &self.old) == 0) ||
         bg_refusal_set(&run->why, BG_CANNOT_STORE, "Cannot find %s.", run->db)) &&
        bg_write_whole(self.path, write_realm, &self, &run->why);
    if (!replaced && file.created) {
        unlink(run->db);
    }
    close(file.descriptor);
    run->created = self.old.st_size == 0;
    return replaced;
}

static bool replace(BgRun *run, const char *act) {
    const BgOptions *options = &run->options;
    if (!options->db || !bg_store_is_shared(options->db)) {
        return bg_find_file(run, BG_TO_CREATE) && replace_file(run, act);
    }
    return bg_open_store(run, BG_TO_CREATE) && bg_back_up_before(run, act) &&
           bg_hosted_store(run->realm, run->store, true, &run->why);
}

static const char *novelty(const BgRun *run) {
    return run->created ? ", where there was no realm" : "";
}

bool bg_run_restore(BgRun *run) {
    const char *file = run->options.file;
    if (!(bg_is_database(file) ? load_backup : load_save)(run)) {
        return bg_refusal_within(&run->why, run->why.code, "%s was not restored", file);
    }
    if (!replace(run, "restore")) {
        return false;
    }
    printf("Restored %s into %s%s.\n", file, run->db, novelty(run));
    return true;
}

bool bg_run_import(BgRun *run) {
    const char *file = run->options.file;
    if (bg_is_database(file)) {
        return bg_refusal_set(&run->why, BG_DAMAGED_SAVE,
                              "%s is a database, not a save.json. `bogatyri restore` takes both.",
                              file);
    }
    if (!load_save(run)) {
        return bg_refusal_within(&run->why, run->why.code, "%s was not imported", file);
    }
    if (!replace(run, "import")) {
        return false;
    }
    printf("Imported %s into %s%s.\n", file, run->db, novelty(run));
    return true;
}
