#include "server/scheduler.h"

#include <string.h>

#include "core/clock.h"
#include "core/fixed.h"
#include "server/host/anchor.h"
#include "server/host/moderation.h"
#include "server/state.h"

// A few milliseconds' worth of battles.
#define SLICE_TIMERS 128

// With more than these waiting for the writer, slices wait too, since every reply waits for them.
#define SLICE_ROWS 2000

// Half a millisecond's worth of idle work.
#define SLICE_PLAYERS 256

// Past so many, a request runs the timers itself.
#define MAX_WAITING 65536

static void on_event(void *context, const BgEvent *event) {
    BgServer *server = context;
    if (event->kind != BG_TIME_ADVANCED || server->scheduler.jumping) {
        bg_outbox_push(server, event);
    }
}

static void on_failure(void *context, const char *who, const BgRefusal *why) {
    ((BgServer *)context)->totals.rule_failures++;
    bg_log_failure(context, who, why);
}

// The host's clock. A step back moves the anchor with it, so game time goes on from where it was.
static int64_t read_wall(BgServer *server) {
    BgScheduler *scheduler = &server->scheduler;
    int64_t wall = server->options.wall_clock();
    if (wall < scheduler->last_wall) {
        bg_anchor_shift(server->realm, wall - scheduler->last_wall, 0);
    }
    scheduler->last_wall = wall;
    return wall;
}

static bool advance(BgServer *server, int64_t most) {
    BgScheduler *scheduler = &server->scheduler;
    BgRealm *realm = server->realm;
    int64_t wall = read_wall(server);
    int64_t due = bg_anchor_wall(realm, bg_next_due(realm));
    // What fell due while no server ran is not this one's lag.
    if (due <= wall && server->ownership.has_served) {
        bg_histogram_add(&server->totals.timer_lag, (wall - due) * 1000);
    }
    BgTime present = bg_anchor_time(realm, wall);
    bool advanced = bg_advance_some(realm, present, most);
    if (advanced && !scheduler->behind && bg_next_due(realm) <= present) {
        scheduler->behind = true;
        scheduler->goal = present;
    }
    return advanced;
}

bool bg_scheduler_catch_up(BgServer *server) {
    return advance(server, INT64_MAX);
}

bool bg_scheduler_keep_up(BgServer *server) {
    return server->scheduler.behind || advance(server, SLICE_TIMERS);
}

static bool is_due(BgServer *server) {
    return bg_next_due(server->realm) <= bg_anchor_time(server->realm, read_wall(server));
}

bool bg_scheduler_delays(BgServer *server, struct evhttp_request *request, BgRouter *router) {
    BgScheduler *scheduler = &server->scheduler;
    // A failure to advance is met again, and told, when the request is admitted.
    if (!server->realm || scheduler->resuming || !bg_scheduler_keep_up(server) ||
        !scheduler->behind || scheduler->waiting.size >= MAX_WAITING * sizeof(void *)) {
        return false;
    }
    scheduler->router = router;
    bg_buffer_add(&scheduler->waiting, &(void *){request}, sizeof(void *));
    return !scheduler->waiting.failed;
}

void bg_scheduler_resume(BgServer *server) {
    BgScheduler *scheduler = &server->scheduler;
    scheduler->behind = false;
    scheduler->resuming = true;
    for (size_t at = 0; at < scheduler->waiting.size; at += sizeof(void *)) {
        void *request = NULL;
        memcpy(&request, scheduler->waiting.bytes + at, sizeof request);
        scheduler->router(request, server);
    }
    scheduler->resuming = false;
    bg_buffer_free(&scheduler->waiting);
}

static bool waits_for_writer(const BgServer *server) {
    return server->scheduler.behind && bg_change_count(server->realm) > SLICE_ROWS;
}

void bg_scheduler_look(BgServer *server) {
    BgScheduler *scheduler = &server->scheduler;
    if (!server->realm || server->stopping) {
        return;
    }
    // With nothing due the clock is left behind, so that an idle realm is not written.
    if (is_due(server) && !waits_for_writer(server) && !advance(server, SLICE_TIMERS)) {
        on_failure(server, "The clock", bg_refusal(server->realm));
        bg_scheduler_resume(server);
        return;
    }
    if (scheduler->behind && bg_next_due(server->realm) > scheduler->goal) {
        bg_scheduler_resume(server);
    }
    scheduler->untidy = !scheduler->behind && bg_game_tidy(server->realm, SLICE_PLAYERS);
    bg_committer_note(server);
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
    int64_t wait = scheduler->behind || scheduler->untidy
                       ? 0
                       : bg_max(0, bg_min(due - server->options.wall_clock(), 60000));
    // Setting one that has rung and waits its turn would put it off, and a busy loop might for
    // ever.
    if (wait > 0) {
        evtimer_add(scheduler->alarm, (&(struct timeval){wait / 1000, wait % 1000 * 1000}));
    } else if (!scheduler->hurries) {
        evtimer_add(scheduler->alarm, &(struct timeval){0});
    }
    scheduler->hurries = wait == 0;
}

static bool follow_regime(BgServer *server) {
    bool paused = bg_regime(server->realm).paused;
    server->scheduler.policy.no_rate_limits = paused || server->options.rate_limit == 0;
    return paused || server->options.manual_clock ? bg_anchor_untie(server->realm)
                                                  : bg_anchor_tie(server->realm, read_wall(server));
}

void bg_scheduler_follow_regime(BgServer *server) {
    if (!follow_regime(server)) {
        on_failure(server, "The clock", bg_refusal(server->realm));
    }
}

bool bg_scheduler_begin(BgServer *server) {
    BgScheduler *scheduler = &server->scheduler;
    scheduler->last_wall = server->options.wall_clock();
    bg_set_host(server->realm, (BgHost){server, on_event, on_failure});
    bg_register(server->realm, BG_POLICY, &scheduler->policy);
    return follow_regime(server) && bg_scheduler_catch_up(server);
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
