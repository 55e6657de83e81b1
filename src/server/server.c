#include "server/server.h"

#include <event2/thread.h>
#include <signal.h>
#include <sodium.h>
#include <stdlib.h>
#include <unistd.h>

#include "server/http/routes.h"
#include "server/log.h"
#include "server/loop.h"
#include "server/state.h"

#define DEFAULT_DEADLINE_MS 60000
#define DEFAULT_MAX_PASSWORDS 128

// How long a stop waits for clients to take their last replies.
#define PARTING_MS 2000
#define PARTING_STEP_MS 10

static void log_for_libevent(int severity, const char *message) {
    (void)severity;
    bg_log("libevent: %s", message);
}

static void on_tick(evutil_socket_t socket, short what, void *context) {
    (void)socket;
    (void)what;
    BgServer *server = context;
    bg_watchdog_feed(&server->watchdog);
    bg_coordinator_tick(server);
    bg_streams_tick(&server->streams);
    bg_connections_tick(&server->connections);
}

static void on_stop(evutil_socket_t socket, short what, void *context) {
    (void)socket;
    (void)what;
    BgServer *server = context;
    server->stopping = true;
    event_base_loopbreak(server->loop);
}

static bool start_events(BgServer *server) {
    static const int stops[] = {SIGINT, SIGTERM};
    // A client that has left, or a file at its size limit, is an error to handle and not a death.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    for (int i = 0; i < BG_COUNT_OF(stops); i++) {
        server->stop_signals[i] = evsignal_new(server->loop, stops[i], on_stop, server);
        if (!server->stop_signals[i] || event_add(server->stop_signals[i], NULL) != 0) {
            return false;
        }
    }
    server->tick = event_new(server->loop, -1, EV_PERSIST, on_tick, server);
    return server->tick && event_add(server->tick, &(struct timeval){1}) == 0;
}

static bool start(BgServer *server, BgRefusal *why) {
    const BgServerOptions *options = &server->options;
    if (sodium_init() >= 0 && evthread_use_pthreads() == 0) {
        event_set_log_callback(log_for_libevent);
        server->loop = bg_loop_create();
    }
    server->hasher = server->loop ? bg_worker_start(server->loop) : NULL;
    if (!server->hasher || !start_events(server) ||
        !bg_limits_start(&server->limits, options->rate_limit) ||
        !bg_connections_start(&server->connections, server->loop, options, bg_route, server) ||
        !bg_metrics_listen(server)) {
        return bg_refusal_set(why, BG_INTERNAL, "The server is short of memory or descriptors.");
    }
    return bg_coordinator_start(server, why);
}

BgServer *bg_server_create(const BgServerOptions *options, BgRefusal *why) {
    BgServer *server = calloc(1, sizeof *server);
    if (!server) {
        close(options->listener);
        bg_refusal_set(why, BG_INTERNAL, "Memory ran out.");
        return NULL;
    }
    server->options = *options;
    server->options.read_clocks =
        options->read_clocks ? options->read_clocks : bg_read_system_clocks;
    server->options.deadline_ms = options->deadline_ms ? options->deadline_ms : DEFAULT_DEADLINE_MS;
    server->options.max_passwords =
        options->max_passwords ? options->max_passwords : DEFAULT_MAX_PASSWORDS;
    if (!start(server, why)) {
        bg_server_destroy(server);
        return NULL;
    }
    return server;
}

static void run_briefly(BgServer *server) {
    event_base_loopexit(server->loop, &(struct timeval){0, PARTING_STEP_MS * 1000});
    event_base_dispatch(server->loop);
}

bool bg_server_run(BgServer *server, BgRefusal *why) {
    if (!bg_watchdog_start(&server->watchdog)) {
        return bg_refusal_set(why, BG_INTERNAL, "The watchdog's thread cannot start.");
    }
    event_base_dispatch(server->loop);
    bg_connections_close_door(&server->connections);
    bg_streams_end_all(&server->streams);
    bg_coordinator_wind_down(server);
    while (bg_worker_load(server->hasher) > 0 || !bg_coordinator_is_idle(server)) {
        run_briefly(server);
    }
    for (int waited = 0; waited < PARTING_MS && bg_connections_are_writing(&server->connections);
         waited += PARTING_STEP_MS) {
        run_briefly(server);
    }
    bg_watchdog_stop(&server->watchdog);
    *why = server->ownership.trouble;
    return server->realm != NULL;
}

void bg_server_stop(BgServer *server) {
    event_active(server->stop_signals[0], EV_SIGNAL, 1);
}

void bg_server_destroy(BgServer *server) {
    bg_worker_stop(server->hasher);
    bg_coordinator_stop(server);
    bg_connections_stop(&server->connections, server->options.listener);
    bg_metrics_stop(server);
    bg_streams_free(&server->streams);
    bg_limits_stop(&server->limits);
    struct event *events[] = {server->tick, server->stop_signals[0], server->stop_signals[1]};
    for (int i = 0; i < BG_COUNT_OF(events); i++) {
        if (events[i]) {
            event_free(events[i]);
        }
    }
    if (server->loop) {
        event_base_free(server->loop);
    }
    bg_buffer_free(&server->text);
    bg_buffer_free(&server->head);
    bg_gzip_free(&server->gzip);
    free(server);
}
