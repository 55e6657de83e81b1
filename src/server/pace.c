#include "server/pace.h"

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
    if (event->kind != BG_TIME_ADVANCED || server->keeper.pace.jumping) {
        bg_outbox_push(server, event);
    }
}

static void on_failure(void *context, const char *who, const BgRefusal *why) {
    ((BgServer *)context)->totals.rule_failures++;
    bg_log_failure(context, who, why);
}

// The host's clock. A step back moves the anchor with it, so game time goes on from where it was.
static int64_t read_wall(BgServer *server) {
    BgPace *pace = &server->keeper.pace;
    int64_t wall = server->options.wall_clock();
    if (wall < pace->last_wall) {
        bg_anchor_shift(server->realm, wall - pace->last_wall, 0);
    }
    pace->last_wall = wall;
    return wall;
}

static bool advance(BgServer *server, int64_t most) {
    BgPace *pace = &server->keeper.pace;
    BgRealm *realm = server->realm;
    int64_t wall = read_wall(server);
    int64_t due = bg_anchor_wall(realm, bg_next_due(realm));
    // What fell due while no server ran is not this one's lag.
    if (due <= wall && server->keeper.tenure.has_served) {
        bg_histogram_add(&server->totals.timer_lag, (wall - due) * 1000);
    }
    BgTime present = bg_anchor_time(realm, wall);
    bool advanced = bg_advance_some(realm, present, most);
    if (advanced && !pace->behind && bg_next_due(realm) <= present) {
        pace->behind = true;
        pace->goal = present;
    }
    return advanced;
}

bool bg_pace_catch_up(BgServer *server) {
    return advance(server, INT64_MAX);
}

bool bg_pace_keep_up(BgServer *server) {
    return server->keeper.pace.behind || advance(server, SLICE_TIMERS);
}

static bool is_due(BgServer *server) {
    return bg_next_due(server->realm) <= bg_anchor_time(server->realm, read_wall(server));
}

bool bg_pace_delays(BgServer *server, struct evhttp_request *request, BgRouter *router) {
    BgPace *pace = &server->keeper.pace;
    // A failure to advance is met again, and told, when the request is admitted.
    if (!server->realm || pace->resuming || !bg_pace_keep_up(server) || !pace->behind ||
        pace->waiting.size >= MAX_WAITING * sizeof(void *)) {
        return false;
    }
    pace->router = router;
    bg_buffer_add(&pace->waiting, &(void *){request}, sizeof(void *));
    return !pace->waiting.failed;
}

void bg_pace_resume(BgServer *server) {
    BgPace *pace = &server->keeper.pace;
    pace->behind = false;
    pace->resuming = true;
    for (size_t at = 0; at < pace->waiting.size; at += sizeof(void *)) {
        void *request = NULL;
        memcpy(&request, pace->waiting.bytes + at, sizeof request);
        pace->router(request, server);
    }
    pace->resuming = false;
    bg_buffer_free(&pace->waiting);
}

static bool waits_for_writer(const BgServer *server) {
    return server->keeper.pace.behind && bg_change_count(server->realm) > SLICE_ROWS;
}

void bg_pace_look(BgServer *server) {
    BgPace *pace = &server->keeper.pace;
    if (!server->realm || server->stopping) {
        return;
    }
    // With nothing due the clock is left behind, so that an idle realm is not written.
    if (is_due(server) && !waits_for_writer(server) && !advance(server, SLICE_TIMERS)) {
        on_failure(server, "The clock", bg_refusal(server->realm));
        bg_pace_resume(server);
        return;
    }
    if (pace->behind && bg_next_due(server->realm) > pace->goal) {
        bg_pace_resume(server);
    }
    pace->untidy = !pace->behind && bg_game_tidy(server->realm, SLICE_PLAYERS);
    bg_keeper_note(server);
}

static void on_alarm(evutil_socket_t socket, short what, void *server) {
    (void)socket;
    (void)what;
    ((BgServer *)server)->keeper.pace.hurries = false;
    bg_pace_look(server);
}

void bg_pace_set_alarm(BgServer *server) {
    BgPace *pace = &server->keeper.pace;
    if (waits_for_writer(server)) {
        return;
    }
    int64_t due = bg_anchor_wall(server->realm, bg_next_due(server->realm));
    // The tick sets it anew, so it never needs to reach far.
    int64_t wait = pace->behind || pace->untidy
                       ? 0
                       : bg_max(0, bg_min(due - server->options.wall_clock(), 60000));
    // Setting one that has rung and waits its turn would put it off, and a busy loop might for
    // ever.
    if (wait > 0) {
        evtimer_add(pace->alarm, (&(struct timeval){wait / 1000, wait % 1000 * 1000}));
    } else if (!pace->hurries) {
        evtimer_add(pace->alarm, &(struct timeval){0});
    }
    pace->hurries = wait == 0;
}

static bool follow_regime(BgServer *server) {
    bool paused = bg_regime(server->realm).paused;
    server->keeper.pace.policy.no_rate_limits = paused || server->options.rate_limit == 0;
    return paused || server->options.manual_clock ? bg_anchor_untie(server->realm)
                                                  : bg_anchor_tie(server->realm, read_wall(server));
}

void bg_pace_follow_regime(BgServer *server) {
    if (!follow_regime(server)) {
        on_failure(server, "The clock", bg_refusal(server->realm));
    }
}

bool bg_pace_begin(BgServer *server) {
    BgPace *pace = &server->keeper.pace;
    pace->last_wall = server->options.wall_clock();
    bg_set_host(server->realm, (BgHost){server, on_event, on_failure});
    bg_register(server->realm, BG_POLICY, &pace->policy);
    return follow_regime(server) && bg_pace_catch_up(server);
}

bool bg_pace_start(BgServer *server) {
    server->keeper.pace.alarm = evtimer_new(server->loop, on_alarm, server);
    return server->keeper.pace.alarm != NULL;
}

void bg_pace_stop(BgServer *server) {
    if (server->keeper.pace.alarm) {
        event_free(server->keeper.pace.alarm);
    }
}
