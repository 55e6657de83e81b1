// For whoever watches the server. Neither route moves the clock or waits for the disk.
#include <event2/buffer.h>

#include "core/clock.h"
#include "server/http/peers.h"
#include "server/http/reply.h"
#include "server/http/routes.h"
#include "server/names.h"
#include "server/state.h"
#include "server/stopwatch.h"

#define METRICS_TYPE "text/plain; version=0.0.4; charset=utf-8"
#define METRICS_IDLE_SECONDS 60

bool bg_serve_health(BgRequest *request) {
    static const char well[] = "{\"status\":\"ok\"}";
    if (!request->server->realm) {
        return bg_coordinator_admit(request->server, &request->why);
    }
    bg_send_json(request->server, request->http, HTTP_OK, well, sizeof well - 1);
    return true;
}

static void describe(struct evbuffer *out, const char *name, const char *type, const char *help) {
    evbuffer_add_printf(out, "# HELP bogatyri_%s %s\n# TYPE bogatyri_%s %s\n", name, help, name,
                        type);
}

static void write_numbers(const BgServer *server, struct evbuffer *out) {
    const BgRealm *realm = server->realm;
    const BgTotals *totals = &server->totals;
    const BgBackupHealth *backups = server->options.backups;
    const struct {
        const char *name;
        const char *type;
        const char *help;
        int64_t value; // or BG_NONE while it is unknown
    } metrics[] = {
        {"storing", "gauge", "1 while the database can be written.", realm != NULL},
        {"standby", "gauge", "1 while another server has the realm.", server->ownership.standby},
        {"players", "gauge", "Cities founded, neighbours among them.",
         realm ? bg_last_id(realm, BG_PLAYER_IDS) : BG_NONE},
        {"players_online", "gauge", "Players who have an event stream open.",
         server->streams.online},
        {"game_seconds", "gauge", "The realm's clock when it last moved.",
         realm ? bg_now(realm) : BG_NONE},
        {"connections", "gauge", "Open connections.", server->connections.count},
        {"streams", "gauge", "Open event streams.", server->streams.count},
        {"held_bytes", "gauge", "Replies and events that wait for a commit.",
         (int64_t)server->outbox.bytes},
        {"commands_total", "counter", "Commands accepted.", totals->commands},
        {"commits_total", "counter", "Groups of changes committed.", totals->commits},
        {"committed_rows_total", "counter", "Rows in those groups.", totals->rows_committed},
        {"commit_failures_total", "counter", "Commits that failed.", totals->commit_failures},
        {"backup_age_seconds", "gauge", "Since the last good daily backup.",
         backups && backups->has_one ? (bg_microseconds() - backups->good_at) / 1000000 : BG_NONE},
        {"backup_failures_total", "counter", "Tries at a daily backup that failed.",
         backups ? backups->failures : BG_NONE},
        {"pushes_waiting", "gauge", "Notifications that wait or are being sent.",
         bg_notifier_load(server->notifier)},
        {"pushes_sent_total", "counter", "Notifications that a push service has taken.",
         totals->pushes_sent},
        {"pushes_lost_total", "counter", "Notifications that were given up.", totals->pushes_lost},
        {"rule_failures_total", "counter", "Timers, subscribers and calls that failed by a fault.",
         totals->rule_failures},
    };
    for (int i = 0; i < BG_COUNT_OF(metrics); i++) {
        if (metrics[i].value != BG_NONE) {
            describe(out, metrics[i].name, metrics[i].type, metrics[i].help);
            evbuffer_add_printf(out, "bogatyri_%s %lld\n", metrics[i].name,
                                (long long)metrics[i].value);
        }
    }
    describe(out, "replies_total", "counter", "Replies sent, by class of status.");
    for (int digit = 2; digit < BG_COUNT_OF(totals->replies); digit++) {
        evbuffer_add_printf(out, "bogatyri_replies_total{status=\"%dxx\"} %lld\n", digit,
                            (long long)totals->replies[digit]);
    }
}

static void write_times(const BgTotals *totals, struct evbuffer *out) {
    static const char *const kinds[BG_REQUEST_KINDS] = {"kind=\"view\"", "kind=\"command\"",
                                                        "kind=\"other\""};
    describe(out, "request_seconds", "histogram",
             "From a whole request to its reply, the wait for the disk included.");
    for (int kind = 0; kind < BG_REQUEST_KINDS; kind++) {
        bg_histogram_write(&totals->request_time[kind], "bogatyri_request_seconds", kinds[kind],
                           out);
    }
    describe(out, "commit_seconds", "histogram", "The database's time for a group of changes.");
    bg_histogram_write(&totals->commit_time, "bogatyri_commit_seconds", "", out);
    describe(out, "timer_lag_seconds", "histogram",
             "How late the earliest timer was, each time that due ones were run.");
    bg_histogram_write(&totals->timer_lag, "bogatyri_timer_lag_seconds", "", out);
}

static void write_metrics(const BgServer *server, struct evhttp_request *request) {
    struct evbuffer *out = evhttp_request_get_output_buffer(request);
    write_numbers(server, out);
    write_times(&server->totals, out);
}

static void on_own_listener(struct evhttp_request *request, void *server) {
    write_metrics(server, request);
    bg_add_header(request, "Content-Type", METRICS_TYPE);
    evhttp_send_reply(request, HTTP_OK, "OK", NULL);
}

bool bg_metrics_listen(BgServer *server) {
    if (server->options.metrics != BG_METRICS_APART) {
        return true;
    }
    struct evhttp *http = server->metrics_http = evhttp_new(server->loop);
    if (!http) {
        return false;
    }
    evhttp_set_allowed_methods(http, EVHTTP_REQ_GET);
    evhttp_set_max_headers_size(http, BG_MAX_HEADERS);
    evhttp_set_max_body_size(http, 0);
    evhttp_set_timeout(http, METRICS_IDLE_SECONDS);
    return evhttp_set_cb(http, "/metrics", on_own_listener, server) == 0 &&
           evhttp_accept_socket(http, server->options.metrics_listener) == 0;
}

void bg_metrics_stop(BgServer *server) {
    if (server->metrics_http) {
        evhttp_free(server->metrics_http);
    }
}

bool bg_serve_metrics(BgRequest *request) {
    BgServer *server = request->server;
    if (server->options.metrics == BG_METRICS_OFF || server->options.metrics == BG_METRICS_APART) {
        return bg_refusal_set(
            &request->why, BG_UNKNOWN_ROUTE,
            "This address has no metrics. --metrics HOST:PORT gives them one of their own.");
    }
    if (server->options.metrics == BG_METRICS_LOCAL && !bg_is_local(request)) {
        return bg_refusal_set(&request->why, BG_NOT_ALLOWED,
                              "Without --metrics open, these are given only to a program on the "
                              "server's machine that asks localhost itself, by HTTP/1.1.");
    }
    write_metrics(server, request->http);
    bg_send(server, request->http, HTTP_OK, METRICS_TYPE);
    return true;
}
