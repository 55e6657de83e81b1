// For whoever watches the server. Neither route moves the clock or waits for the disk.
#include <event2/buffer.h>

#include "core/clock.h"
#include "server/http/reply.h"
#include "server/http/routes.h"
#include "server/state.h"

bool bg_serve_health(BgRequest *request) {
    static const char well[] = "{\"status\":\"ok\"}";
    if (!request->server->realm) {
        return bg_keeper_admit(request->server, &request->why);
    }
    bg_send_json(request->server, request->http, HTTP_OK, well, sizeof well - 1);
    return true;
}

static void describe(struct evbuffer *out, const char *name, const char *type, const char *help) {
    evbuffer_add_printf(out, "# HELP bogatyri_%s %s\n# TYPE bogatyri_%s %s\n", name, help, name,
                        type);
}

bool bg_serve_metrics(BgRequest *request) {
    BgServer *server = request->server;
    const BgRealm *realm = server->realm;
    const BgTotals *totals = &server->totals;
    const struct {
        const char *name;
        const char *type;
        const char *help;
        int64_t value; // or BG_NONE while it is unknown
    } metrics[] = {
        {"storing", "gauge", "1 while the database can be written.", realm != NULL},
        {"players", "gauge", "Cities founded, neighbours among them.",
         realm ? bg_last_id(realm, BG_PLAYER_IDS) : BG_NONE},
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
        {"rule_failures_total", "counter", "Timers, subscribers and calls that failed by a fault.",
         totals->rule_failures},
    };
    struct evbuffer *out = evhttp_request_get_output_buffer(request->http);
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
    bg_send(server, request->http, HTTP_OK, "text/plain; version=0.0.4; charset=utf-8");
    return true;
}
