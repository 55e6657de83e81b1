// Readies a played realm, which no server has open, for a benchmark.
//   stage sites DB           prints each player's id, x and y, in the order of played's tokens
//   stage wave DB            moves on to just before the Horde's raids land, and prints when they
//   do stage downtime DB DAYS   makes it seem that its server stopped so long ago
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cli/subcommands.h"
#include "contracts/world.h"
#include "core/clock.h"
#include "core/players.h"
#include "server/host/anchor.h"

// From the realm's clock until the battles, for a server's clients to open their streams.
#define LEAD_SECONDS 6

static BgRun run;

static void insist(bool done) {
    if (!done) {
        fprintf(stderr, "stage: %s\n", run.realm ? bg_refusal(run.realm)->detail : run.why.detail);
        exit(1);
    }
}

static bool print_sites(BgRealm *realm, void *context) {
    (void)context;
    BG_EACH_PLAYER (player, realm) {
        if (!bg_player(realm, player)->bot) {
            BgSite site = bg_world(realm)->site(realm, player);
            printf("%d %d %d\n", player.n, site.tile.x, site.tile.y);
        }
    }
    return true;
}

static void stage_wave(void) {
    insist(bg_game_view(run.realm, &(BgCall){{1}, "horde"}, &run.text));
    json_t *horde = json_loadb(run.text.bytes, run.text.size, 0, NULL);
    BgTime due = json_integer_value(json_object_get(json_object_get(horde, "raid"), "arrives_at"));
    json_decref(horde);
    insist(due > 0 || bg_refuse(run.realm, BG_OUT_OF_RANGE, "No raid is on the road."));
    insist(bg_advance(run.realm, due - LEAD_SECONDS) && bg_anchor_untie(run.realm));
    printf("%lld\n", (long long)due);
}

int main(int count, char **words) {
    long number = count == 4 ? strtol(words[3], NULL, 10) : 0;
    bool sites = count == 3 && strcmp(words[1], "sites") == 0;
    bool wave = count == 3 && strcmp(words[1], "wave") == 0;
    if (!sites && !wave && !(number > 0 && strcmp(words[1], "downtime") == 0)) {
        fputs("Usage: stage sites DB | stage wave DB | stage downtime DB DAYS\n", stderr);
        return 2;
    }
    run.options = (BgOptions){.db = words[2], .wishes = BG_NO_WISHES};
    run.balance = bg_default_balance(&run.why);
    insist(run.balance && bg_open_realm(&run, BG_TO_CREATE));
    if (sites) {
        insist(bg_rehearse(run.realm, print_sites, NULL));
    } else if (wave) {
        stage_wave();
    } else {
        insist(bg_anchor_untie(run.realm) &&
               bg_anchor_tie(run.realm, (time(NULL) - number * BG_DAY) * 1000));
    }
    insist(bg_hosted_store(run.realm, run.store, false, bg_refusal(run.realm)));
    bg_run_release(&run);
    return 0;
}
