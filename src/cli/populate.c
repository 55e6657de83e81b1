#include <time.h>

#include "cli/backups/before.h"
#include "cli/rebalance.h"
#include "cli/subcommands.h"
#include "core/players.h"
#include "server/host/accounts.h"
#include "server/host/directory.h"
#include "server/host/real_time.h"

typedef struct {
    char name[BG_NAME_SIZE];
    char token[BG_TOKEN_SIZE];
} Founding;

static bool found(BgRealm *realm, void *context) {
    Founding *founding = context;
    BgPlayerId player;
    if (!bg_game_populate(realm, founding->name, &player)) {
        return false;
    }
    int64_t now = bg_real_time_after_downtime(realm, (int64_t)time(NULL) * 1000, BG_NONE);
    bg_issue_token(realm, player, now / 1000, founding->token);
    return true;
}

static bool add_cities(BgRun *run, BgDirectory *directory) {
    long long number = bg_last_id(run->realm, BG_PLAYER_IDS);
    if (!bg_directory_update(directory, run->realm)) {
        return bg_realm_refused(run);
    }
    for (long long added = 0; added < run->options.cities; added++) {
        Founding founding;
        do {
            snprintf(founding.name, sizeof founding.name, "City %lld", ++number);
        } while (bg_player_like(directory, founding.name).n != 0);
        if (!bg_transact(run->realm, found, &founding)) {
            bg_realm_refused(run);
            return bg_refusal_within(&run->why, run->why.code,
                                     "Nothing was added, as only %lld cities could be", added);
        }
        bg_buffer_add_text(&run->text, founding.token);
        bg_buffer_add_byte(&run->text, '\n');
    }
    return !run->text.failed || bg_refusal_set(&run->why, BG_INTERNAL, "Memory ran out.");
}

// Those who signed up have passwords; neighbours and populated cities have none.
static int count_people(BgRealm *realm) {
    int people = 0;
    BG_EACH_PLAYER (player, realm) {
        people += bg_password_hash(realm, player) != NULL;
    }
    return people;
}

bool bg_run_populate(BgRun *run) {
    if (run->options.cities == 0) {
        run->wrong_call = true;
        return bg_refusal_set(&run->why, BG_MISSING_FIELD, "populate needs --cities N.");
    }
    if (!bg_open_realm(run, BG_TO_CREATE)) {
        return false;
    }
    int people = count_people(run->realm);
    if (people > 0 && !run->options.yes) {
        run->wrong_call = true;
        return bg_refusal_set(&run->why, BG_MISSING_FIELD,
                              "People play in %s (accounts: %d), and the cities would stay for "
                              "good. Give another --db, or add --yes.",
                              run->db, people);
    }
    if (run->options.balance && !bg_rebalance(run->realm, true, run, &run->why)) {
        return false;
    }
    BgDirectory *directory = bg_directory_create();
    bool added = directory ? add_cities(run, directory)
                           : bg_refusal_set(&run->why, BG_INTERNAL, "Memory ran out.");
    bg_directory_destroy(directory);
    if (!added || !bg_back_up_before(run, "populate") ||
        !bg_hosted_store(run->realm, run->store, false, &run->why)) {
        return false;
    }
    if (run->created) {
        fprintf(stderr, "Created a new realm in %s\n", run->db);
    }
    fputs(bg_buffer_text(&run->text), stdout);
    return true;
}
