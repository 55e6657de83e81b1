// The ways in which subcommands come by a realm.
#include <stdlib.h>

#include "cli/backups/before.h"
#include "cli/files.h"
#include "cli/subcommands.h"
#include "game/secret.h"

bool bg_find_file(BgRun *run, BgAccess access) {
    const BgOptions *options = &run->options;
    if (!options->db && !bg_data_path("realm.db", "--db PATH", run->db, &run->why)) {
        return false;
    }
    if (options->db && snprintf(run->db, sizeof run->db, "%s", options->db) >= PATH_MAX) {
        return bg_refusal_set(&run->why, BG_OUT_OF_RANGE, "The database's path is too long.");
    }
    run->wrong_call = !bg_store_is_file(run->db, options->realm, &run->why);
    if (!run->wrong_call && !options->db && access >= BG_TO_CREATE) {
        bg_make_folders_above(run->db, 0700);
    }
    return !run->wrong_call;
}

bool bg_open_store(BgRun *run, BgAccess access) {
    const BgOptions *options = &run->options;
    bool shared = options->db && bg_store_is_shared(options->db);
    run->store = NULL;
    if (!shared && !bg_find_file(run, access)) {
        return false;
    }
    run->store =
        bg_store_open_realm(shared ? options->db : run->db, options->realm, access, &run->why);
    if (!run->store) {
        run->wrong_call = run->why.code == BG_MALFORMED;
        return false;
    }
    snprintf(run->db, sizeof run->db, "%s", run->store->name);
    return access == BG_TO_READ || bg_back_up_if_outdated(run);
}

bool bg_open_realm(BgRun *run, BgAccess access) {
    if (bg_open_store(run, access)) {
        run->realm = bg_hosted_load(run->store, run->balance, &run->options.wishes,
                                    access == BG_TO_CREATE, &run->why);
    }
    return run->realm != NULL;
}

static bool begin(BgRealm *realm, void *context) {
    (void)context;
    return bg_save(realm)->restore(realm, NULL, NULL);
}

bool bg_begin_in_memory(BgRun *run) {
    BgSettings settings = bg_wished_settings(&run->options.wishes);
    bg_derive_secret(&settings);
    run->realm = bg_hosted_create(&settings, run->balance, &run->why);
    return run->realm && bg_work_on_realm(run, begin);
}

bool bg_work_on_realm(BgRun *run, BgWork *work) {
    return bg_transact(run->realm, work, run) || bg_realm_refused(run);
}

bool bg_realm_refused(BgRun *run) {
    run->why = *bg_refusal(run->realm);
    return false;
}

void bg_run_release(BgRun *run) {
    bg_realm_destroy(run->realm);
    if (run->store) {
        run->store->close(run->store);
    }
    bg_buffer_free(&run->text);
    free(run->balance);
}
