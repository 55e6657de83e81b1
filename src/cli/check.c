#include "cli/subcommands.h"
#include "core/clock.h"
#include "core/players.h"

static void name_parked_timers(const BgRealm *realm, const BgTable *table) {
    BG_EACH_PLAYER (player, realm) {
        BG_EACH (BgTimer, timer, realm, table, player) {
            if (timer->parked) {
                printf("A timer of player %d failed and is parked: %s, due at %lld s.\n", player.n,
                       table->name, (long long)timer->due);
            }
        }
    }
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
    for (int number = 0; number < BG_MAX_TABLES; number++) {
        const BgTable *table = bg_table_numbered(run->realm, number);
        if (table && table->fire) {
            name_parked_timers(run->realm, table);
        }
    }
    return true;
}
