#include "server/scheduler.h"

#include <string.h>

#include "core/clock.h"
#include "core/fixed.h"
#include "server/host/anchor.h"
#include "server/host/moderation.h"
#include "server/state.h"

// A few milliseconds' worth of battles.
#define SLICE_TIMERS 128

// A realm just loaded runs so many before it is served, so a short downtime never shows.
#define HEAD_START_TIMERS 8192

// With more than these waiting for the writer, slices wait too, since every reply waits for them.
#define SLICE_ROWS 2000

// A jump matters more than other replies' wait, so it waits for the writer much later.
#define JUMP_ROWS 100000

// Half a millisecond's worth of idle work.
#define SLICE_PLAYERS 256

#define MAX_WAITING 65536

typedef struct {
    struct evhttp_request *request;
    BgTime came_at;
} Waiting;

// Players hear of the clock only when it jumps.
static void on_event(void *server, const BgEvent *event) {
    if (event->kind != BG_TIME_ADVANCED) {
        bg_outbox_push(server, event);
    }
}

static void on_failure(void *context, const char *who, const BgRefusal *why) {
    ((BgServer *)context)->totals.rule_failures++;
    bg_log_failure(context, who, why);
}

static void report_failure(BgServer *server) {
    on_failure(server, "The clock", bg_refusal(server->realm));
}

static BgTime present(BgServer *server) {
    return bg_anchor_time(server->realm, bg_host_clock_now(server));
}

static bool advance(BgServer *server, int64_t most) {
    BgRealm *realm = server->realm;
    int64_t now = bg_host_clock_now(server);
    int64_t due = bg_anchor_wall(realm, bg_next_due(realm));
    // What fell due while no server ran is not this one's lag.
    if (due <= now && due > server->scheduler.serving_since) {
        bg_histogram_add(&server->totals.timer_lag, (now - due) * 1000);
    }
    BgTime goal = bg_anchor_time(realm, now);
    bool advanced = bg_advance_some(realm, goal, most);
    server->scheduler.behind = advanced && bg_next_due(realm) <= goal;
    return advanced;
}

static bool is_jumping(const BgScheduler *scheduler) {
    return scheduler->jump.request && !scheduler->jump.landed;
}

bool bg_scheduler_keep_up(BgServer *server) {
    const BgScheduler *scheduler = &server->scheduler;
    return scheduler->behind || scheduler->jump.request || advance(server, SLICE_TIMERS);
}

bool bg_scheduler_is_idle(const BgServer *server) {
    return server->scheduler.waiting.size == 0 && !server->scheduler.jump.request;
}

bool bg_scheduler_delays(BgServer *server, struct evhttp_request *request, BgRouter *router) {
    BgScheduler *scheduler = &server->scheduler;
    scheduler->router = router;
    // A failure to advance is met again, and told, when the request is admitted.
    if (!server->realm || scheduler->resuming || !bg_scheduler_keep_up(server) ||
        (!scheduler->behind && bg_scheduler_is_idle(server))) {
        return false;
    }
    size_t size = scheduler->waiting.size;
    if (size < MAX_WAITING * sizeof(Waiting)) {
        bg_buffer_add(&scheduler->waiting, &(Waiting){request, present(server)}, sizeof(Waiting));
    }
    if (scheduler->waiting.size == size) {
        BgRefusal why;
        bg_refusal_set(&why, BG_BUSY, "The realm is catching up. Try again shortly.");
        bg_outbox_refuse(server, request, &why);
    }
    return true;
}

// The anchor moves with each slice, so a jump that is cut short leaves the clocks tied.
static bool run_jump_slice(BgServer *server) {
    BgJump *jump = &server->scheduler.jump;
    BgRealm *realm = server->realm;
    BgTime before = bg_now(realm);
    bool advanced = bg_advance_some(realm, jump->to, SLICE_TIMERS);
    if (!bg_anchor_shift(realm, bg_now(realm) - before) || !advanced) {
        *jump = (BgJump){0};
        return false;
    }
    jump->landed = bg_next_due(realm) > jump->to;
    if (jump->landed && jump->to > jump->from) {
        bg_outbox_push(server, &(BgEvent){BG_TIME_ADVANCED, jump->to, BG_REALM,
                                          .details = &(BgTimeNews){jump->from}});
    }
    return true;
}

bool bg_scheduler_jump(BgServer *server, struct evhttp_request *request, BgTime seconds) {
    BgJump *jump = &server->scheduler.jump;
    if (!jump->landed) {
        *jump = (BgJump){request, bg_now(server->realm), bg_now(server->realm) + seconds};
        if (!run_jump_slice(server) || !jump->landed) {
            return false;
        }
    }
    *jump = (BgJump){0};
    return true;
}

bool bg_scheduler_holds(const BgServer *server, const struct evhttp_request *request) {
    return is_jumping(&server->scheduler) && server->scheduler.jump.request == request;
}

static void route_again(BgServer *server, struct evhttp_request *request) {
    server->scheduler.resuming = true;
    server->scheduler.router(request, server);
    server->scheduler.resuming = false;
}

static void end_jump(BgServer *server) {
    route_again(server, server->scheduler.jump.request);
    server->scheduler.jump = (BgJump){0};
}

// Brings the clock up to when the request came, if no timer lies before that.
static bool reach_turn(BgServer *server, const Waiting *waiting) {
    if (server->scheduler.jump.request) {
        return false;
    }
    return !server->scheduler.behind || (bg_next_due(server->realm) > waiting->came_at &&
                                         bg_advance(server->realm, waiting->came_at));
}

static void resume(BgServer *server, bool all) {
    BgBuffer *queue = &server->scheduler.waiting;
    size_t done = 0;
    for (; done < queue->size; done += sizeof(Waiting)) {
        Waiting waiting;
        memcpy(&waiting, queue->bytes + done, sizeof waiting);
        if (!all && !reach_turn(server, &waiting)) {
            break;
        }
        route_again(server, waiting.request);
    }
    if (done == queue->size) {
        bg_buffer_free(queue);
    } else if (done > 0) {
        queue->size -= done;
        memmove(queue->bytes, queue->bytes + done, queue->size);
    }
}

void bg_scheduler_resume(BgServer *server) {
    if (server->scheduler.jump.request) {
        end_jump(server);
    }
    resume(server, true);
}

static bool waits_for_writer(const BgServer *server) {
    const BgScheduler *scheduler = &server->scheduler;
    return is_jumping(scheduler) ? bg_change_count(server->realm) > JUMP_ROWS
                                 : scheduler->behind && bg_change_count(server->realm) > SLICE_ROWS;
}

static bool run_slice(BgServer *server) {
    BgScheduler *scheduler = &server->scheduler;
    struct evhttp_request *jumper = scheduler->jump.request;
    if (!jumper) {
        // With nothing due the clock is left behind, so that an idle realm is not written.
        scheduler->behind = bg_next_due(server->realm) <= present(server);
        return !scheduler->behind || advance(server, SLICE_TIMERS);
    }
    if (!run_jump_slice(server)) {
        bg_outbox_refuse(server, jumper, bg_refusal(server->realm));
        return false;
    }
    if (scheduler->jump.landed) {
        end_jump(server);
    }
    return true;
}

void bg_scheduler_look(BgServer *server) {
    BgScheduler *scheduler = &server->scheduler;
    if (!server->realm || server->stopping) {
        return;
    }
    if (!waits_for_writer(server) && !run_slice(server)) {
        report_failure(server);
        resume(server, false);
        return;
    }
    resume(server, false);
    scheduler->untidy =
        !scheduler->behind && !is_jumping(scheduler) && bg_game_tidy(server->realm, SLICE_PLAYERS);
    bg_committer_note(server);
}

void bg_scheduler_tick(BgServer *server) {
    if (!bg_host_clock_watch(server)) {
        report_failure(server);
    }
    bg_scheduler_look(server);
}

static void on_alarm(evutil_socket_t socket, short what, void *server) {
    (void)socket;
    (void)what;
    ((BgServer *)server)->scheduler.hurries = false;
    bg_scheduler_look(server);
}

void bg_scheduler_set_alarm(BgServer *server) {
    BgScheduler *scheduler = &server->scheduler;
    if (waits_for_writer(server)) {
        return;
    }
    int64_t due = bg_anchor_wall(server->realm, bg_next_due(server->realm));
    // The tick sets it anew, so it never needs to reach far.
    int64_t wait = scheduler->behind || scheduler->untidy || !bg_scheduler_is_idle(server)
                       ? 0
                       : bg_max(0, bg_min(due - bg_host_clock_now(server), 60000));
    // Setting one that has rung and waits its turn would put it off, and a busy loop might for
    // ever.
    if (wait > 0) {
        evtimer_add(scheduler->alarm, (&(struct timeval){wait / 1000, wait % 1000 * 1000}));
    } else if (!scheduler->hurries) {
        evtimer_add(scheduler->alarm, &(struct timeval){0});
    }
    scheduler->hurries = wait == 0;
}

static bool follow_realm_policy(BgServer *server) {
    bool paused = bg_realm_policy(server->realm).paused;
    server->scheduler.policy.no_rate_limits = paused || server->options.rate_limit == 0;
    return paused || server->options.manual_clock
               ? bg_anchor_untie(server->realm)
               : bg_anchor_tie(server->realm, bg_host_clock_now(server));
}

void bg_scheduler_follow_realm_policy(BgServer *server) {
    if (!follow_realm_policy(server)) {
        report_failure(server);
    }
}

bool bg_scheduler_begin(BgServer *server) {
    BgScheduler *scheduler = &server->scheduler;
    BgRealm *realm = server->realm;
    bg_set_host(realm, (BgHost){server, on_event, on_failure});
    bg_register(realm, BG_POLICY, &scheduler->policy);
    if (!bg_host_clock_begin(server)) {
        return false;
    }
    // The whole downtime must pass under the old balance before a start applies a new one.
    bool is_first = scheduler->serving_since == 0;
    int64_t head_start = is_first && server->options.rebalance ? INT64_MAX : HEAD_START_TIMERS;
    if (is_first) {
        scheduler->serving_since = server->clock.now;
    }
    // Timers that were parked are overdue, and must run before anything is stored.
    return follow_realm_policy(server) && bg_advance(realm, bg_now(realm)) &&
           advance(server, head_start);
}

bool bg_scheduler_start(BgServer *server) {
    server->scheduler.alarm = evtimer_new(server->loop, on_alarm, server);
    return server->scheduler.alarm != NULL;
}

void bg_scheduler_stop(BgServer *server) {
    if (server->scheduler.alarm) {
        event_free(server->scheduler.alarm);
    }
}
