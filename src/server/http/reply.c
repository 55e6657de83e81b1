#include "server/http/reply.h"

#include <event2/buffer.h>
#include <stdio.h>
#include <string.h>

#include "server/problem.h"
#include "server/state.h"

void bg_add_header(struct evhttp_request *request, const char *name, const char *value) {
    evhttp_add_header(evhttp_request_get_output_headers(request), name, value);
}

static void add_unless_set(struct evhttp_request *request, const char *name, const char *value) {
    if (!evhttp_find_header(evhttp_request_get_output_headers(request), name)) {
        bg_add_header(request, name, value);
    }
}

static BgRequestKind kind_of(const struct evhttp_request *request) {
    static const char views[] = "/api/v1/views/";
    static const char commands[] = "/api/v1/commands/";
    const char *uri = evhttp_request_get_uri(request);
    if (strncmp(uri, views, sizeof views - 1) == 0) {
        return BG_VIEW_REQUEST;
    }
    return strncmp(uri, commands, sizeof commands - 1) == 0 ? BG_COMMAND_REQUEST : BG_OTHER_REQUEST;
}

// evhttp would spell it anew for each reply.
static const char *date(BgServer *server) {
    time_t now = time(NULL);
    if (now != server->dated) {
        server->dated = now;
        evutil_date_rfc1123(server->date, sizeof server->date, NULL);
    }
    return server->date;
}

void bg_send(BgServer *server, struct evhttp_request *request, int status, const char *type) {
    add_unless_set(request, "Cache-Control", "no-store");
    bg_add_header(request, "Date", date(server));
    bg_add_header(request, "Content-Type", type);
    bg_add_header(request, "X-Content-Type-Options", "nosniff");
    if (status == 401) {
        bg_add_header(request, "WWW-Authenticate", "Bearer");
    } else if (status == 503) {
        bg_add_header(request, "Retry-After", "1");
    }
    if (server->stopping) {
        add_unless_set(request, "Connection", "close");
    }
    // evhttp would send a body after HEAD too, and leaves out the length after CONNECT.
    struct evbuffer *body = evhttp_request_get_output_buffer(request);
    char length[24];
    snprintf(length, sizeof length, "%zu", evbuffer_get_length(body));
    bg_add_header(request, "Content-Length", length);
    if (evhttp_request_get_command(request) == EVHTTP_REQ_HEAD) {
        evbuffer_drain(body, evbuffer_get_length(body));
    }
    server->totals.replies[status / 100]++;
    BgHistogram *times = &server->totals.request_time[kind_of(request)];
    int64_t took = bg_connections_reply(&server->connections, request, status);
    if (took != BG_NONE) {
        bg_histogram_add(times, took);
    }
}

void bg_send_json(BgServer *server, struct evhttp_request *request, int status, const char *bytes,
                  size_t size) {
    evbuffer_add(evhttp_request_get_output_buffer(request), bytes, size);
    bg_send(server, request, status,
            status == 200 ? "application/json" : "application/problem+json");
}

void bg_send_problem(BgServer *server, struct evhttp_request *request, const BgRefusal *why) {
    bg_problem_json(&server->text, why);
    bg_send_json(server, request, bg_code_status(why->code), server->text.bytes, server->text.size);
}
