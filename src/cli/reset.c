#include "cli/backups/before.h"
#include "cli/subcommands.h"

static bool reset_all(BgRealm *realm, void *context) {
    (void)context;
    return bg_save(realm)->reset_all(realm);
}

bool bg_run_reset(BgRun *run) {
    if (!run->options.yes) {
        run->wrong_call = true;
        return bg_refusal_set(
            &run->why, BG_MISSING_FIELD,
            "A reset takes every player's city away for good. Add --yes to do it.");
    }
    if (!bg_open_realm(run, BG_TO_WRITE) || !bg_work_on_realm(run, reset_all) ||
        !bg_back_up_before(run, "reset") ||
        !bg_hosted_store(run->realm, run->store, false, &run->why)) {
        return false;
    }
    printf("A new game has begun in %s. The accounts are kept.\n", run->db);
    return true;
}
