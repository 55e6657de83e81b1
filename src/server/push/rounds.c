#include "server/push/rounds.h"

#include "contracts/alerts.h"
#include "contracts/population.h"
#include "server/host/anchor.h"
#include "server/host/subscriptions.h"
#include "server/state.h"

#define PASSED_EACH_TICK 2000
#define VISITED_EACH_TICK 50

// Real seconds. A second warning needs the famine to have been put off for twice as long.
#define FAMINE_NOTICE (2 * BG_HOUR)

typedef struct {
    BgPlayerId player;
    int64_t now; // real seconds
    BgTime present;
    BgTime famine_at; // 0 if it has begun
} Visit;

static bool foresee(BgRealm *realm, void *context) {
    Visit *visit = context;
    const BgPopulation *population = bg_population(realm);
    population->catch_up(realm, visit->player);
    BgOutlook outlook = population->outlook(realm, visit->player);
    bool begun = outlook.starving_since != BG_NEVER || outlook.famine_at <= visit->present;
    visit->famine_at = begun ? 0 : outlook.famine_at;
    if (population->is_asleep(realm, visit->player)) {
        visit->famine_at = BG_NEVER;
    }
    return true;
}

static bool pay_visit(BgRealm *realm, void *context) {
    Visit *visit = context;
    bg_prune_subscriptions(realm, visit->player, visit->now);
    if (!bg_first(realm, &bg_subscriptions_table, visit->player) ||
        !bg_rehearse(realm, foresee, visit)) {
        return true;
    }
    BgTime left = visit->famine_at - visit->present;
    BgTime notice = bg_real_seconds(realm, FAMINE_NOTICE);
    const void *warning = bg_get(realm, &bg_famine_warnings_table, visit->player, 0);
    if (!warning && left <= notice) {
        bg_put(realm, &bg_famine_warnings_table, visit->player, 0, &visit->present);
        bg_alert(realm, visit->player, (BgAlert){BG_ALERT_FAMINE, visit->famine_at});
    } else if (warning && left > 2 * notice) {
        bg_delete(realm, warning);
    }
    return true;
}

void bg_push_rounds_tick(BgServer *server) {
    BgRealm *realm = server->realm;
    if (server->scheduler.behind || server->scheduler.jump.request ||
        bg_count_all(realm, &bg_subscriptions_table) == 0) {
        return;
    }
    int64_t now = bg_host_clock_now(server);
    int visited = 0;
    for (int passed = 0; passed < PASSED_EACH_TICK && visited < VISITED_EACH_TICK; passed++) {
        BgPlayerId player = server->last_visited = bg_player_after(realm, server->last_visited);
        if (player.n == 0) {
            break;
        }
        if (bg_first(realm, &bg_subscriptions_table, player)) {
            visited++;
            // If it fails, the next round tries again.
            bg_transact(realm, pay_visit, &(Visit){player, now / 1000, bg_anchor_time(realm, now)});
        }
    }
    bg_committer_note(server);
}
