// Readies a populated realm, which no server has open, for a benchmark.
//   stage sites DB           prints each player's id, x and y, in the order of populate's tokens
//   stage battles DB N       has N cities, evenly spread, attack a camp; prints when all arrive
//   stage downtime DB DAYS   makes it seem that its server stopped so long ago
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cli/subcommands.h"
#include "contracts/world.h"
#include "core/clock.h"
#include "core/fixed.h"
#include "core/players.h"
#include "server/host/anchor.h"

// From the realm's clock until the battles, for a server's clients to open their streams.
#define LEAD_SECONDS 6

typedef struct {
    BgPlayerId player;
    json_int_t x;
    json_int_t y;
    json_int_t seconds; // on the road
} Raid;

static BgRun run;

static void insist(bool done) {
    if (!done) {
        fprintf(stderr, "stage: %s\n", run.realm ? bg_refusal(run.realm)->detail : run.why.detail);
        exit(1);
    }
}

// Takes over `arguments`. The reply lasts until the next call.
static json_t *call(bool (*entry)(BgRealm *, const BgCall *, BgBuffer *), BgPlayerId player,
                    const char *name, json_t *arguments) {
    static json_t *reply;
    insist(entry(run.realm, &(BgCall){player, name, arguments}, &run.text));
    json_decref(arguments);
    json_decref(reply);
    reply = json_loadb(run.text.bytes, run.text.size, 0, NULL);
    return reply;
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

// On the city's own camp, as another could be the nearest to two cities and be fought only once.
static Raid plan_raid(BgPlayerId player) {
    Raid raid = {player};
    json_unpack(call(bg_game_view, player, "city", NULL), "{sIsI}", "x", &raid.x, "y", &raid.y);
    json_t *map = call(bg_game_view, player, "map",
                       json_pack("{sIsIsi}", "x", raid.x, "y", raid.y, "radius", 3));
    json_t *objects = json_object_get(map, "objects");
    for (size_t i = 0; i < json_array_size(objects); i++) {
        json_t *object = json_array_get(objects, i);
        if (json_integer_value(json_object_get(object, "claimed_by")) == player.n) {
            json_unpack(object, "{sIsI}", "x", &raid.x, "y", &raid.y);
        }
    }
    json_t *route = call(bg_game_view, player, "route",
                         json_pack("{sIsIsi}", "x", raid.x, "y", raid.y, "infantry", 30));
    json_unpack(route, "{sI}", "seconds", &raid.seconds);
    return raid;
}

// Each city also trains a soldier, so that a downtime has more than marches to catch up on.
static void set_out(const Raid *raid) {
    call(bg_game_command, raid->player, "march",
         json_pack("{sssIsIs{si}}", "mission", "attack", "x", raid->x, "y", raid->y, "troops",
                   "infantry", 30));
    call(bg_game_command, raid->player, "train",
         json_pack("{sssi}", "troop", "infantry", "count", 50));
}

static void stage_battles(long count) {
    long cities = 0;
    BG_EACH_PLAYER (player, run.realm) {
        cities += !bg_player(run.realm, player)->bot;
    }
    Raid *raids = count <= cities ? calloc((size_t)count, sizeof *raids) : NULL;
    insist(raids || bg_refuse(run.realm, BG_OUT_OF_RANGE, "There are only %ld cities.", cities));
    long seen = 0;
    long planned = 0;
    BgTime longest = 0;
    BG_EACH_PLAYER (player, run.realm) {
        if (!bg_player(run.realm, player)->bot && seen++ % (cities / count) == 0 &&
            planned < count) {
            raids[planned] = plan_raid(player);
            longest = bg_max(longest, raids[planned++].seconds);
        }
    }
    BgTime due = bg_now(run.realm) + longest;
    for (BgTime left = longest; left >= LEAD_SECONDS; left--) {
        insist(bg_advance(run.realm, due - left));
        for (long i = 0; i < count; i++) {
            if (raids[i].seconds == left) {
                set_out(&raids[i]);
            }
        }
    }
    free(raids);
    insist(bg_anchor_untie(run.realm));
    printf("%lld\n", (long long)due);
}

int main(int count, char **words) {
    long number = count == 4 ? strtol(words[3], NULL, 10) : 0;
    bool sites = count == 3 && strcmp(words[1], "sites") == 0;
    bool battles = number > 0 && strcmp(words[1], "battles") == 0;
    if (!sites && !battles && !(number > 0 && strcmp(words[1], "downtime") == 0)) {
        fputs("Usage: stage sites DB | stage battles DB N | stage downtime DB DAYS\n", stderr);
        return 2;
    }
    run.options = (BgOptions){.db = words[2], .wishes = BG_NO_WISHES};
    run.balance = bg_default_balance(&run.why);
    insist(run.balance && bg_open_realm(&run, BG_TO_CREATE));
    if (sites) {
        insist(bg_rehearse(run.realm, print_sites, NULL));
    } else if (battles) {
        stage_battles(number);
    } else {
        insist(bg_anchor_untie(run.realm) &&
               bg_anchor_tie(run.realm, (time(NULL) - number * BG_DAY) * 1000));
    }
    insist(bg_hosted_store(run.realm, run.store, false, bg_refusal(run.realm)));
    bg_run_release(&run);
    return 0;
}
