#include "server/committer.h"

#include "server/host/checksum.h"
#include "server/state.h"
#include "server/stopwatch.h"

static void fail(BgServer *server) {
    BgCommitter *committer = &server->committer;
    server->totals.commit_failures++;
    committer->unconfirmed = false;
    committer->answer.number = 0;
    committer->groups_stored = committer->groups_sent;
    committer->owner.on_failed(server, &committer->trouble);
}

static void run_commit(BgTask *task) {
    BgCommitter *committer = (BgCommitter *)task;
    BgStore *store = committer->server->options.store;
    int64_t began = bg_microseconds();
    committer->succeeded = committer->commits
                               ? store->commit(store, &committer->batch, &committer->trouble)
                               : !store->confirm || store->confirm(store, &committer->trouble);
    committer->took = bg_microseconds() - began;
    committer->admin_request.number = 0;
    if (committer->succeeded && committer->reads_inbox) {
        store->take(store, &committer->admin_request);
    }
}

static void after_commit(BgTask *task) {
    BgCommitter *committer = (BgCommitter *)task;
    BgServer *server = committer->server;
    size_t rows = committer->batch.count;
    bg_batch_free(&committer->batch);
    if (!committer->succeeded) {
        fail(server);
        return;
    }
    if (committer->commits) {
        server->totals.commits++;
        bg_histogram_add(&server->totals.commit_time, committer->took);
    }
    server->totals.rows_committed += (int64_t)rows;
    committer->groups_stored = committer->groups_sent;
    bg_committer_note(server);
    committer->owner.on_stored(server);
}

void bg_committer_send(BgServer *server) {
    BgCommitter *committer = &server->committer;
    if (!server->realm || bg_worker_load(committer->writer) > 0) {
        return;
    }
    bool commits = bg_change_count(server->realm) > 0 || committer->answer.number != 0;
    bool grouped = commits || committer->unconfirmed;
    if (!grouped && !committer->inbox_is_due) {
        return;
    }
    if (!bg_take_changes(server->realm, bg_batch_add_summed, &committer->batch)) {
        bg_batch_free(&committer->batch);
        bg_refusal_set(&committer->trouble, BG_INTERNAL, "Memory ran out for a commit.");
        fail(server);
        return;
    }
    committer->batch.answer = committer->answer;
    committer->answer = (BgSlip){0};
    committer->commits = commits;
    committer->reads_inbox = committer->inbox_is_due;
    committer->inbox_is_due = false;
    committer->unconfirmed = false;
    committer->groups_sent += grouped;
    committer->task = (BgTask){run_commit, after_commit};
    bg_worker_add(committer->writer, &committer->task);
}

int64_t bg_committer_note(BgServer *server) {
    BgCommitter *committer = &server->committer;
    if (!server->realm) {
        return committer->groups_stored;
    }
    event_active(committer->quiet, 0, 0);
    return committer->groups_sent + (bg_change_count(server->realm) > 0 || committer->unconfirmed);
}

bool bg_committer_is_idle(const BgServer *server) {
    const BgCommitter *committer = &server->committer;
    return bg_worker_load(committer->writer) == 0 && committer->answer.number == 0 &&
           !committer->unconfirmed && (!server->realm || bg_change_count(server->realm) == 0);
}

static void on_quiet(evutil_socket_t socket, short what, void *context) {
    (void)socket;
    (void)what;
    BgServer *server = context;
    server->committer.owner.on_quiet(server);
}

bool bg_committer_start(BgServer *server, BgCommitterOwner owner) {
    BgCommitter *committer = &server->committer;
    committer->server = server;
    committer->owner = owner;
    committer->writer = bg_worker_start(server->loop);
    committer->quiet = event_new(server->loop, -1, 0, on_quiet, server);
    return committer->writer && committer->quiet;
}

void bg_committer_stop(BgServer *server) {
    BgCommitter *committer = &server->committer;
    bg_worker_stop(committer->writer);
    if (committer->quiet) {
        event_free(committer->quiet);
    }
    bg_buffer_free(&committer->admin_request.text);
    bg_buffer_free(&committer->answer.text);
}
