#include "server/keeper.h"

#include <malloc.h>
#include <string.h>

#include "core/clock.h"
#include "core/fixed.h"
#include "server/host/anchor.h"
#include "server/host/errand.h"
#include "server/host/moderation.h"
#include "server/host/receipts.h"
#include "server/host/seal.h"
#include "server/log.h"
#include "server/problem.h"
#include "server/state.h"

// Past either of these, requests are refused until the disk has caught up.
#define MAX_WAITING_ROWS 200000
#define MAX_HELD_BYTES (64 << 20)

static void on_event(void *context, const BgEvent *event) {
    BgServer *server = context;
    if (event->kind != BG_TIME_ADVANCED || server->keeper.jumping) {
        bg_outbox_push(server, event);
    }
}

static void on_failure(void *context, const char *who, const BgRefusal *why) {
    ((BgServer *)context)->totals.rule_failures++;
    bg_log_failure(context, who, why);
}

// The host's clock. A step back moves the anchor with it, so game time goes on from where it was.
static int64_t read_wall(BgServer *server) {
    BgKeeper *keeper = &server->keeper;
    int64_t wall = server->options.wall_clock();
    if (wall < keeper->last_wall) {
        bg_anchor_shift(server->realm, wall - keeper->last_wall, 0);
    }
    keeper->last_wall = wall;
    return wall;
}

static bool catch_up(BgServer *server) {
    int64_t wall = read_wall(server);
    int64_t due = bg_anchor_wall(server->realm, bg_next_due(server->realm));
    // What fell due while no server ran is not this one's lag.
    if (due <= wall && server->keeper.has_served) {
        bg_histogram_add(&server->totals.timer_lag, (wall - due) * 1000);
    }
    return bg_advance(server->realm, bg_anchor_time(server->realm, wall));
}

static bool follow_regime(BgServer *server) {
    bool paused = bg_regime(server->realm).paused;
    server->keeper.policy.no_rate_limits = paused || server->options.rate_limit == 0;
    return paused || server->options.manual_clock ? bg_anchor_untie(server->realm)
                                                  : bg_anchor_tie(server->realm, read_wall(server));
}

static void unload(BgServer *server) {
    bg_realm_destroy(server->realm);
    bg_directory_destroy(server->directory);
    server->realm = NULL;
    server->directory = NULL;
    // The next realm is loaded by another thread, which cannot reuse this one's memory.
    malloc_trim(0);
}

// The slow half of loading, which touches nothing of the loop's.
static bool fetch(BgKeeper *keeper) {
    const BgServerOptions *options = &keeper->server->options;
    BgRealm *realm = bg_hosted_load(options->store, options->balance, &options->wishes,
                                    !keeper->has_served, &keeper->trouble);
    if (!realm) {
        return false;
    }
    keeper->fetched = realm;
    keeper->fetched_directory = bg_directory_create();
    if ((keeper->fetched_directory || bg_refuse(realm, BG_INTERNAL, "Memory ran out.")) &&
        bg_directory_update(keeper->fetched_directory, realm)) {
        return true;
    }
    keeper->trouble = *bg_refusal(realm);
    return false;
}

// Makes what was fetched the server's realm, at the present time, or else drops it.
static bool adopt(BgServer *server, bool wanted) {
    BgKeeper *keeper = &server->keeper;
    const BgServerOptions *options = &server->options;
    BgRealm *realm = keeper->fetched;
    if (!realm) {
        return false;
    }
    server->realm = realm;
    server->directory = keeper->fetched_directory;
    keeper->fetched = NULL;
    if (wanted) {
        keeper->last_wall = options->wall_clock();
        bg_set_host(realm, (BgHost){server, on_event, on_failure});
        bg_register(realm, BG_POLICY, &keeper->policy);
        if (follow_regime(server) && catch_up(server) &&
            (!options->rebalance || bg_game_rebalance(realm, options->balance))) {
            keeper->standby = false;
            keeper->has_served = true;
            keeper->logged = (BgRefusal){0};
            return true;
        }
        keeper->trouble = *bg_refusal(realm);
    }
    unload(server);
    return false;
}

// Says why there is no realm, once for each reason. A server that cannot serve makes way for one
// that may.
static void do_without(BgServer *server) {
    BgKeeper *keeper = &server->keeper;
    BgStore *store = server->options.store;
    keeper->standby = keeper->trouble.code == BG_BUSY;
    if (!keeper->standby && store->release) {
        store->release(store);
    }
    if (strcmp(keeper->logged.detail, keeper->trouble.detail) != 0) {
        keeper->logged = keeper->trouble;
        bg_log("%s %s", keeper->trouble.detail,
               keeper->standby ? "Standing by." : "Answering 503 until it can be written.");
    }
}

static bool cannot_store(BgRefusal *why) {
    return bg_refusal_set(why, BG_CANNOT_STORE,
                          "The server cannot write to its database. It tries again every second.");
}

// What is in memory is ahead of the disk, and nobody has heard of it: it is dropped.
static void give_up(BgServer *server) {
    do_without(server);
    server->keeper.unconfirmed = false;
    server->totals.commit_failures++;
    server->keeper.answer.number = 0;
    server->keeper.groups_stored = server->keeper.groups_sent;
    BgRefusal why;
    cannot_store(&why);
    bg_outbox_fail(server, &why);
    bg_streams_end_all(&server->streams);
    unload(server);
}

static void run_commit(BgTask *task) {
    BgKeeper *keeper = (BgKeeper *)task;
    BgStore *store = keeper->server->options.store;
    int64_t began = bg_microseconds();
    keeper->succeeded = keeper->commits
                            ? store->commit(store, &keeper->batch, &keeper->trouble)
                            : !store->confirm || store->confirm(store, &keeper->trouble);
    keeper->took = bg_microseconds() - began;
    keeper->errand.number = 0;
    if (keeper->succeeded && keeper->reads_inbox) {
        store->take(store, &keeper->errand);
    }
}

// The answer is stored with the act's changes, and before the inbox is read again, so that a
// request is obeyed once.
static void run_errand(BgServer *server) {
    BgKeeper *keeper = &server->keeper;
    if (catch_up(server)) {
        bg_keeper_heed(server, bg_run_errand(server->realm, server->directory,
                                             bg_buffer_text(&keeper->errand.text),
                                             keeper->last_wall, &keeper->answer.text));
    } else {
        bg_problem_json(&keeper->answer.text, bg_refusal(server->realm));
    }
    keeper->answer.number = keeper->errand.number;
    keeper->inbox_is_due = true;
}

static void after_commit(BgTask *task) {
    BgKeeper *keeper = (BgKeeper *)task;
    BgServer *server = keeper->server;
    size_t rows = keeper->batch.count;
    bg_batch_free(&keeper->batch);
    if (!keeper->succeeded) {
        give_up(server);
        return;
    }
    if (keeper->commits) {
        server->totals.commits++;
        bg_histogram_add(&server->totals.commit_time, keeper->took);
    }
    server->totals.rows_committed += (int64_t)rows;
    keeper->groups_stored = keeper->groups_sent;
    bg_keeper_note(server);
    bg_outbox_release(server);
    if (keeper->errand.number != 0 && !server->stopping) {
        run_errand(server);
    }
}

static void run_probe(BgTask *task) {
    BgKeeper *keeper = (BgKeeper *)task;
    BgStore *store = keeper->server->options.store;
    keeper->succeeded = store->probe(store, &keeper->trouble) && fetch(keeper);
}

static void after_probe(BgTask *task) {
    BgKeeper *keeper = (BgKeeper *)task;
    BgServer *server = keeper->server;
    bool stood_by = keeper->standby;
    if (adopt(server, keeper->succeeded)) {
        bg_log("%s", stood_by ? "Took over the realm, as it was last stored."
                              : "The database can be written again; the realm is back as it was "
                                "last stored.");
        bg_keeper_note(server);
    } else {
        do_without(server);
    }
}

static void set_alarm(BgServer *server) {
    int64_t due = bg_anchor_wall(server->realm, bg_next_due(server->realm));
    // The tick sets it anew, so it never needs to reach far.
    int64_t wait = bg_max(0, bg_min(due - server->options.wall_clock(), 60000));
    evtimer_add(server->keeper.alarm, (&(struct timeval){wait / 1000, wait % 1000 * 1000}));
}

static void on_send(evutil_socket_t socket, short what, void *context) {
    (void)socket;
    (void)what;
    BgServer *server = context;
    BgKeeper *keeper = &server->keeper;
    if (!server->realm) {
        return;
    }
    set_alarm(server);
    bool commits = bg_change_count(server->realm) > 0 || keeper->answer.number != 0;
    bool grouped = commits || keeper->unconfirmed;
    if (bg_worker_load(keeper->writer) > 0 || (!grouped && !keeper->inbox_is_due)) {
        return;
    }
    if (!bg_take_changes(server->realm, bg_batch_add_sealed, &keeper->batch)) {
        bg_batch_free(&keeper->batch);
        bg_refusal_set(&keeper->trouble, BG_INTERNAL, "Memory ran out for a commit.");
        give_up(server);
        return;
    }
    keeper->batch.answer = keeper->answer;
    keeper->answer = (BgSlip){0};
    keeper->commits = commits;
    keeper->reads_inbox = keeper->inbox_is_due;
    keeper->inbox_is_due = false;
    keeper->unconfirmed = false;
    keeper->groups_sent += grouped;
    keeper->task = (BgTask){run_commit, after_commit};
    bg_worker_add(keeper->writer, &keeper->task);
}

static void on_alarm(evutil_socket_t socket, short what, void *context) {
    (void)socket;
    (void)what;
    BgServer *server = context;
    if (!server->realm || server->stopping) {
        return;
    }
    // With nothing due the clock is left behind, so that an idle realm is not written.
    bool due = bg_next_due(server->realm) <= bg_anchor_time(server->realm, read_wall(server));
    if (due && !catch_up(server)) {
        on_failure(server, "The clock", bg_refusal(server->realm));
        return;
    }
    bg_keeper_note(server);
}

int64_t bg_keeper_note(BgServer *server) {
    BgKeeper *keeper = &server->keeper;
    if (!server->realm) {
        return keeper->groups_stored;
    }
    event_active(keeper->sender, 0, 0);
    return keeper->groups_sent + (bg_change_count(server->realm) > 0 || keeper->unconfirmed);
}

bool bg_keeper_admit(BgServer *server, BgRefusal *why) {
    if (!server->realm) {
        return server->keeper.standby
                   ? bg_refusal_set(why, BG_BUSY,
                                    "This server is a standby: another has the realm.")
                   : cannot_store(why);
    }
    server->keeper.unconfirmed = server->options.store->confirm != NULL;
    if (bg_change_count(server->realm) > MAX_WAITING_ROWS ||
        server->outbox.bytes > MAX_HELD_BYTES) {
        return bg_refusal_set(why, BG_BUSY, "The server's disk is behind. Try again shortly.");
    }
    if (!catch_up(server)) {
        *why = *bg_refusal(server->realm);
        return false;
    }
    return true;
}

bool bg_keeper_command(BgServer *server, const BgCall *call, const char *key) {
    BgRealm *realm = server->realm;
    BgTime before = bg_now(realm);
    server->keeper.jumping = true;
    bool done = key ? bg_command_once(realm, call, key, BG_RECEIPTS_KEPT, &server->text)
                    : bg_game_command(realm, call, &server->text);
    server->keeper.jumping = false;
    server->totals.commands += done;
    return (bg_now(realm) == before || bg_anchor_shift(realm, 0, bg_now(realm) - before)) && done;
}

void bg_keeper_heed(BgServer *server, BgPlayerId whom) {
    bg_streams_end_revoked(&server->streams, server->realm, whom);
    if (!follow_regime(server)) {
        on_failure(server, "The clock", bg_refusal(server->realm));
    }
}

void bg_keeper_tick(BgServer *server) {
    BgKeeper *keeper = &server->keeper;
    if (server->realm) {
        keeper->inbox_is_due = !server->stopping;
        on_alarm(-1, 0, server);
    } else if (bg_worker_load(keeper->writer) == 0 && !server->stopping) {
        keeper->task = (BgTask){run_probe, after_probe};
        bg_worker_add(keeper->writer, &keeper->task);
    }
}

bool bg_keeper_is_idle(const BgServer *server) {
    return bg_worker_load(server->keeper.writer) == 0 && server->keeper.answer.number == 0 &&
           !server->keeper.unconfirmed && (!server->realm || bg_change_count(server->realm) == 0);
}

// A standby too loads the realm, once, so that it fails now if it could not take over.
static bool begin(BgServer *server) {
    BgKeeper *keeper = &server->keeper;
    BgStore *store = server->options.store;
    bool holds = !store->confirm || store->probe(store, &keeper->trouble);
    if (!holds && keeper->trouble.code != BG_BUSY) {
        return false;
    }
    BgRefusal busy = keeper->trouble;
    bool fetched = fetch(keeper);
    if (adopt(server, fetched && holds)) {
        set_alarm(server);
        return bg_hosted_store(server->realm, store, false, &keeper->trouble);
    }
    if (!fetched || holds) {
        return false;
    }
    keeper->trouble = busy;
    do_without(server);
    return true;
}

bool bg_keeper_start(BgServer *server, BgRefusal *why) {
    BgKeeper *keeper = &server->keeper;
    keeper->server = server;
    keeper->writer = bg_worker_start(server->loop);
    keeper->alarm = evtimer_new(server->loop, on_alarm, server);
    keeper->sender = event_new(server->loop, -1, 0, on_send, server);
    if (!keeper->writer || !keeper->alarm || !keeper->sender) {
        return bg_refusal_set(why, BG_INTERNAL, "The writer's thread cannot start.");
    }
    bool started = begin(server);
    *why = keeper->trouble;
    return started;
}

void bg_keeper_stop(BgServer *server) {
    BgKeeper *keeper = &server->keeper;
    bg_worker_stop(keeper->writer);
    if (keeper->alarm) {
        event_free(keeper->alarm);
    }
    if (keeper->sender) {
        event_free(keeper->sender);
    }
    bg_buffer_free(&keeper->errand.text);
    bg_buffer_free(&keeper->answer.text);
    unload(server);
}
