#include "server/keeper.h"

#include "core/clock.h"
#include "server/host/anchor.h"
#include "server/host/errand.h"
#include "server/host/receipts.h"
#include "server/host/seal.h"
#include "server/problem.h"
#include "server/state.h"
#include "server/stopwatch.h"

// Past either of these, requests are refused until the disk has caught up.
#define MAX_WAITING_ROWS 200000
#define MAX_HELD_BYTES (64 << 20)

// What is in memory is ahead of the disk, and nobody has heard of it: it is dropped.
static void give_up(BgServer *server) {
    BgKeeper *keeper = &server->keeper;
    server->totals.commit_failures++;
    keeper->unconfirmed = false;
    keeper->answer.number = 0;
    keeper->groups_stored = keeper->groups_sent;
    bg_tenure_lose(server);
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
    if (bg_pace_catch_up(server)) {
        bg_keeper_heed(server, bg_run_errand(server->realm, server->directory,
                                             bg_buffer_text(&keeper->errand.text),
                                             keeper->pace.last_wall, &keeper->answer.text));
    } else {
        bg_problem_json(&keeper->answer.text, bg_refusal(server->realm));
    }
    keeper->answer.number = keeper->errand.number;
    keeper->inbox_is_due = true;
}

static void send_group(BgServer *server);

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
    bool has_errand = keeper->errand.number != 0 && !server->stopping;
    if (!has_errand) {
        send_group(server); // so that the writer works while the replies go out
    }
    bg_outbox_release(server);
    if (has_errand) {
        run_errand(server);
    }
}

static void send_group(BgServer *server) {
    BgKeeper *keeper = &server->keeper;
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

static void on_send(evutil_socket_t socket, short what, void *context) {
    (void)socket;
    (void)what;
    BgServer *server = context;
    if (server->realm) {
        send_group(server);
    }
    if (server->stopping) {
        bg_pace_resume(server);
    } else if (server->realm) {
        bg_pace_set_alarm(server);
    }
}

int64_t bg_keeper_note(BgServer *server) {
    BgKeeper *keeper = &server->keeper;
    if (!server->realm) {
        return keeper->groups_stored;
    }
    event_active(keeper->sender, 0, 0);
    return keeper->groups_sent + (bg_change_count(server->realm) > 0 || keeper->unconfirmed);
}

static bool admit(BgServer *server, bool (*advance)(BgServer *server), BgRefusal *why) {
    if (!server->realm) {
        return bg_tenure_refuse(server, why);
    }
    server->keeper.unconfirmed = server->options.store->confirm != NULL;
    if (bg_change_count(server->realm) > MAX_WAITING_ROWS ||
        server->outbox.bytes > MAX_HELD_BYTES) {
        return bg_refusal_set(why, BG_BUSY, "The server's disk is behind. Try again shortly.");
    }
    if (!advance(server)) {
        *why = *bg_refusal(server->realm);
        return false;
    }
    return true;
}

bool bg_keeper_admit(BgServer *server, BgRefusal *why) {
    return admit(server, bg_pace_catch_up, why);
}

bool bg_keeper_admit_reader(BgServer *server, BgRefusal *why) {
    return admit(server, bg_pace_keep_up, why);
}

bool bg_keeper_command(BgServer *server, const BgCall *call, const char *key) {
    BgRealm *realm = server->realm;
    BgTime before = bg_now(realm);
    server->keeper.pace.jumping = true;
    bool done = key ? bg_command_once(realm, call, key, BG_RECEIPTS_KEPT, &server->text)
                    : bg_game_command(realm, call, &server->text);
    server->keeper.pace.jumping = false;
    server->totals.commands += done;
    return (bg_now(realm) == before || bg_anchor_shift(realm, 0, bg_now(realm) - before)) && done;
}

void bg_keeper_heed(BgServer *server, BgPlayerId whom) {
    bg_streams_end_revoked(&server->streams, server->realm, whom);
    bg_pace_follow_regime(server);
}

void bg_keeper_tick(BgServer *server) {
    BgKeeper *keeper = &server->keeper;
    if (server->realm) {
        keeper->inbox_is_due = !server->stopping;
        bg_pace_look(server);
    } else if (bg_worker_load(keeper->writer) == 0 && !server->stopping) {
        bg_tenure_seek(server);
    }
}

bool bg_keeper_is_idle(const BgServer *server) {
    const BgKeeper *keeper = &server->keeper;
    return bg_worker_load(keeper->writer) == 0 && keeper->answer.number == 0 &&
           !keeper->unconfirmed && keeper->pace.waiting.size == 0 &&
           (!server->realm || bg_change_count(server->realm) == 0);
}

bool bg_keeper_start(BgServer *server, BgRefusal *why) {
    BgKeeper *keeper = &server->keeper;
    keeper->server = server;
    keeper->writer = bg_worker_start(server->loop);
    keeper->sender = event_new(server->loop, -1, 0, on_send, server);
    if (!keeper->writer || !keeper->sender || !bg_pace_start(server)) {
        return bg_refusal_set(why, BG_INTERNAL, "The writer's thread cannot start.");
    }
    bool started = bg_tenure_begin(server);
    *why = keeper->trouble;
    return started;
}

void bg_keeper_stop(BgServer *server) {
    BgKeeper *keeper = &server->keeper;
    bg_worker_stop(keeper->writer);
    bg_pace_stop(server);
    if (keeper->sender) {
        event_free(keeper->sender);
    }
    bg_buffer_free(&keeper->errand.text);
    bg_buffer_free(&keeper->answer.text);
    bg_tenure_end(server);
}
