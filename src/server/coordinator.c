#include "server/coordinator.h"

#include "server/host/admin_request.h"
#include "server/host/receipts.h"
#include "server/problem.h"
#include "server/push/rounds.h"
#include "server/state.h"

// Past either of these, requests are refused until the disk has caught up.
#define MAX_WAITING_ROWS 200000
#define MAX_HELD_BYTES (64 << 20)

// The answer is stored with the act's changes, and before the inbox is read again, so that a
// request is obeyed once.
static void run_admin_request(BgServer *server) {
    BgCommitter *committer = &server->committer;
    if (bg_scheduler_keep_up(server)) {
        BgPlayerId whom = bg_run_admin_request(
            server->realm, server->directory, bg_buffer_text(&committer->admin_request.text),
            bg_host_clock_now(server), server->options.backup, &committer->answer.text);
        bg_coordinator_after_act(server, whom);
    } else {
        bg_problem_json(&committer->answer.text, bg_refusal(server->realm));
    }
    committer->answer.number = committer->admin_request.number;
    committer->inbox_is_due = true;
}

static void on_quiet(BgServer *server) {
    bg_committer_send(server);
    if (server->stopping) {
        bg_scheduler_resume(server);
    } else if (server->realm) {
        bg_scheduler_set_alarm(server);
    }
}

static void on_stored(BgServer *server) {
    bool has_request = server->committer.admin_request.number != 0 && !server->stopping;
    if (!has_request) {
        bg_committer_send(server); // so that the writer works while the replies go out
    }
    bg_outbox_release(server);
    bg_notifier_send(server->notifier);
    if (has_request) {
        run_admin_request(server);
    }
}

// Nobody has heard of what the commit held, so the realm in memory can be dropped.
static void on_failed(BgServer *server, const BgRefusal *trouble) {
    bg_ownership_lose(server, trouble);
    BgRefusal why;
    bg_ownership_refuse(server, &why);
    bg_outbox_fail(server, &why);
    bg_notifier_fail(server->notifier);
    bg_streams_end_all(&server->streams);
    bg_ownership_end(server);
    bg_scheduler_resume(server);
}

bool bg_coordinator_admit(BgServer *server, BgRefusal *why) {
    if (!server->realm) {
        return bg_ownership_refuse(server, why);
    }
    server->committer.unconfirmed = server->options.store->confirm != NULL;
    if (bg_change_count(server->realm) > MAX_WAITING_ROWS ||
        server->outbox.bytes > MAX_HELD_BYTES) {
        return bg_refusal_set(why, BG_BUSY, "The server's disk is behind. Try again shortly.");
    }
    if (!bg_scheduler_keep_up(server)) {
        *why = *bg_refusal(server->realm);
        return false;
    }
    return true;
}

typedef struct {
    BgServer *server;
    struct evhttp_request *request;
} Caller;

static bool jump(void *context, BgTime seconds) {
    const Caller *caller = context;
    return bg_scheduler_jump(caller->server, caller->request, seconds);
}

bool bg_coordinator_command(BgServer *server, struct evhttp_request *request, const BgCall *call,
                            const char *key) {
    BgCall sliced = *call;
    sliced.mover = (BgClockMover){jump, &(Caller){server, request}};
    bool done = key ? bg_command_once(server->realm, &sliced, key, &server->text)
                    : bg_game_command(server->realm, &sliced, &server->text);
    server->totals.commands += done;
    return done;
}

void bg_coordinator_after_act(BgServer *server, BgPlayerId whom) {
    bg_streams_end_revoked(&server->streams, server->realm, whom);
    bg_scheduler_follow_realm_policy(server);
}

void bg_coordinator_tick(BgServer *server) {
    if (server->stopping) {
        return;
    }
    if (server->realm) {
        server->committer.inbox_is_due = true;
        bg_scheduler_tick(server);
        bg_push_rounds_tick(server);
        bg_notifier_send(server->notifier);
    } else if (bg_worker_load(server->committer.writer) == 0) {
        bg_ownership_seek(server);
    }
}

// The clock is stored as it stands, for a next start on a manual one.
void bg_coordinator_wind_down(BgServer *server) {
    server->committer.inbox_is_due = false;
    if (bg_coordinator_admit(server, &(BgRefusal){0})) {
        bg_scheduler_tick(server);
    }
    bg_committer_note(server);
}

bool bg_coordinator_is_idle(const BgServer *server) {
    return bg_committer_is_idle(server) && bg_scheduler_is_idle(server);
}

bool bg_coordinator_start(BgServer *server, BgRefusal *why) {
    server->notifier = bg_notifier_create(server);
    if (!server->notifier ||
        !bg_committer_start(server, (BgCommitterOwner){on_quiet, on_stored, on_failed}) ||
        !bg_outbox_start(server) || !bg_scheduler_start(server)) {
        return bg_refusal_set(why, BG_INTERNAL, "The writer's thread cannot start.");
    }
    bool started = bg_ownership_begin(server);
    *why = server->ownership.trouble;
    return started;
}

void bg_coordinator_stop(BgServer *server) {
    server->stopping = true;
    bg_committer_stop(server);
    bg_notifier_destroy(server->notifier);
    bg_scheduler_stop(server);
    bg_outbox_stop(server);
    bg_ownership_end(server);
}
