// `restore`, and `import`, which is the same for a save.json alone. FILE is read and checked whole
// before the realm is touched. The old realm is never loaded, so a damaged one can be replaced.
#include <ctype.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/backups/before.h"
#include "cli/backups/copy.h"
#include "cli/drafts.h"
#include "cli/files.h"
#include "cli/subcommands.h"
#include "server/host/checksum.h"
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

static bool no_memory(BgRun *run) {
    return bg_refusal_set(&run->why, BG_INTERNAL, "Memory ran out.");
}

static bool load_save(BgRun *run, BgBatch *rows) {
    if (!bg_read_whole(run->options.file, MAX_SAVE_SIZE, &run->text, &run->why)) {
        return false;
    }
    BgSettings settings = bg_default_settings();
    run->realm = bg_hosted_create(&settings, run->balance, &run->why);
    bool loaded = run->realm && bg_work_on_realm(run, read_save);
    bg_buffer_free(&run->text);
    return loaded && (bg_visit_rows(run->realm, bg_batch_add_summed, rows) || no_memory(run));
}

// Loading checks it. Its rows are taken as they are stored, with no migration, so that the release
// that made it can serve the result.
static bool load_backup(BgRun *run, BgBatch *rows) {
    BgStore *backup = bg_store_open(run->options.file, BG_TO_READ, &run->why);
    if (!backup) {
        return false;
    }
    run->realm = bg_hosted_load(backup, run->balance, &BG_NO_WISHES, false, &run->why);
    bool loaded = run->realm && (backup->read(backup, bg_batch_add, rows, &run->why) ||
                                 (rows->packed.failed && no_memory(run)));
    backup->close(backup);
    return loaded;
}

typedef struct {
    BgRun *run;
    const char *act;
    const BgBatch *rows;
    char path[PATH_MAX]; // with links followed
    struct stat old;
} Replacement;

// The old file is kept last, so that a want of room for the new one leaves nothing behind.
static bool write_realm(const char *draft, void *context, BgRefusal *why) {
    const Replacement *self = context;
    BgRun *run = self->run;
    BgStore *store = bg_store_open(draft, BG_TO_CREATE, why);
    bool stored = store && store->commit(store, self->rows, why);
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

static bool replace_file(BgRun *run, const char *act, const BgBatch *rows) {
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
    Replacement self = {run, act, rows};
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

static bool replace(BgRun *run, const char *act, const BgBatch *rows) {
    const BgOptions *options = &run->options;
    if (!options->db || !bg_store_is_shared(options->db)) {
        return bg_find_file(run, BG_TO_CREATE) && replace_file(run, act, rows);
    }
    return bg_open_store(run, BG_TO_CREATE) && bg_back_up_before(run, act) &&
           run->store->commit(run->store, rows, &run->why);
}

static bool bring_back(BgRun *run, const char *act, const char *done) {
    const char *file = run->options.file;
    BgBatch rows = {.replaces_all = true};
    bool loaded = (bg_is_database(file) ? load_backup : load_save)(run, &rows);
    bool replaced = loaded
                        ? replace(run, act, &rows)
                        : bg_refusal_within(&run->why, run->why.code, "%s was not %s", file, done);
    bg_batch_free(&rows);
    if (replaced) {
        printf("%c%s %s into %s%s.\n", toupper(done[0]), done + 1, file, run->db,
               run->created ? ", where there was no realm" : "");
    }
    return replaced;
}

bool bg_run_restore(BgRun *run) {
    return bring_back(run, "restore", "restored");
}

bool bg_run_import(BgRun *run) {
    const char *file = run->options.file;
    return bg_is_database(file)
               ? bg_refusal_set(&run->why, BG_DAMAGED_SAVE,
                                "%s is a database, not a save.json. `bogatyri restore` takes both.",
                                file)
               : bring_back(run, "import", "imported");
}
