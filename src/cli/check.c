#include "cli/subcommands.h"
#include "core/players.h"
#include "server/host/parked.h"

static void name_parked(BgRealm *realm, const BgTable *table, const BgTimer *timer) {
    (void)realm;
    printf("A timer of player %d failed and is parked: %s, due at %lld s. `serve` tries it again "
           "at each start.\n",
           bg_owner_of(timer).n, table->name, (long long)timer->due);
}

// Loading is the check: it reads every row and ends with every section's invariants.
bool bg_run_check(BgRun *run) {
    if (!bg_open_realm(run, BG_TO_READ)) {
        return false;
    }
    int counts[2] = {0};
    BG_EACH_PLAYER (player, run->realm) {
        counts[bg_player(run->realm, player)->bot]++;
    }
    printf("%s is sound. Players: %d. Neighbours: %d. Game time: %lld s. Hash: %016llx.\n", run->db,
           counts[false], counts[true], (long long)bg_now(run->realm),
           (unsigned long long)bg_state_hash(run->realm));
    bg_visit_parked(run->realm, name_parked);
    return true;
}
