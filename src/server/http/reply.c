#include "server/http/reply.h"

#include <event2/buffer.h>
#include <event2/http_struct.h>
#include <event2/keyvalq_struct.h>
#include <stdio.h>
#include <string.h>

#include "server/problem.h"
#include "server/state.h"

// A smaller reply fits in one packet with its headers.
#define LEAST_TO_COMPRESS 1024

void bg_add_header(struct evhttp_request *request, const char *name, const char *value) {
    evhttp_add_header(evhttp_request_get_output_headers(request), name, value);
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

static const char *date(BgServer *server) {
    time_t now = time(NULL);
    if (now != server->dated) {
        server->dated = now;
        evutil_date_rfc1123(server->date, sizeof server->date, NULL);
    }
    return server->date;
}

static void add_line(BgBuffer *head, const char *name, const char *value) {
    bg_buffer_add_text(head, name);
    bg_buffer_add_text(head, ": ");
    bg_buffer_add_text(head, value);
    bg_buffer_add_text(head, "\r\n");
}

// evhttp decides by the same headers whether to close the connection afterwards.
static void settle_connection(const BgServer *server, struct evhttp_request *request) {
    if (evhttp_find_header(request->output_headers, "Connection")) {
        return;
    }
    const char *wish = evhttp_find_header(request->input_headers, "Connection");
    bool old = request->major < 1 || request->minor < 1;
    if (server->stopping || (wish && strcasecmp(wish, "close") == 0)) {
        bg_add_header(request, "Connection", "close");
    } else if (old) {
        bg_add_header(request, "Connection",
                      wish && strcasecmp(wish, "keep-alive") == 0 ? "keep-alive" : "close");
    }
}

// evhttp's own way, with three allocations and a printf for each header, is a fifth of a view's
// work.
static void write_head(BgServer *server, struct evhttp_request *request, int status,
                       const char *type, size_t length) {
    BgBuffer *head = &server->head;
    char start[96];
    snprintf(start, sizeof start, "HTTP/1.1 %d %s\r\nContent-Length: %zu\r\n", status,
             bg_status_title(status), length);
    bg_buffer_clear(head);
    bg_buffer_add_text(head, start);
    add_line(head, "Content-Type", type);
    add_line(head, "X-Content-Type-Options", "nosniff");
    add_line(head, "Date", date(server));
    if (!evhttp_find_header(request->output_headers, "Cache-Control")) {
        add_line(head, "Cache-Control", "no-store");
    }
    if (status == 401) {
        add_line(head, "WWW-Authenticate", "Bearer");
    } else if (status == 503) {
        add_line(head, "Retry-After", "1");
    }
    const struct evkeyval *header = NULL;
    TAILQ_FOREACH(header, request->output_headers, next) {
        add_line(head, header->key, header->value);
    }
    bg_buffer_add_text(head, "\r\n");
}

// The body is `bytes` and then the request's output buffer.
static void reply(BgServer *server, struct evhttp_request *request, int status, const char *type,
                  const char *bytes, size_t size) {
    struct evbuffer *more = evhttp_request_get_output_buffer(request);
    settle_connection(server, request);
    write_head(server, request, status, type, size + evbuffer_get_length(more));
    if (evhttp_request_get_command(request) == EVHTTP_REQ_HEAD) {
        evbuffer_drain(more, evbuffer_get_length(more));
        size = 0;
    }
    server->totals.replies[status / 100]++;
    BgHistogram *times = &server->totals.request_time[kind_of(request)];
    int64_t took = bg_connections_reply(&server->connections, request, &server->head, bytes, size);
    if (took != BG_NONE) {
        bg_histogram_add(times, took);
    }
}

void bg_send(BgServer *server, struct evhttp_request *request, int status, const char *type) {
    reply(server, request, status, type, NULL, 0);
}

void bg_send_json(BgServer *server, struct evhttp_request *request, int status, const char *bytes,
                  size_t size) {
    // Only views, for they hold no token whose letters the compressed size could give away.
    size_t packed =
        size >= LEAST_TO_COMPRESS && kind_of(request) == BG_VIEW_REQUEST && bg_takes_gzip(request)
            ? bg_gzip(&server->gzip, bytes, size)
            : 0;
    if (packed > 0) {
        bg_add_header(request, "Content-Encoding", "gzip");
        bytes = server->gzip.bytes;
        size = packed;
    }
    reply(server, request, status, status == 200 ? "application/json" : "application/problem+json",
          bytes, size);
}

void bg_send_problem(BgServer *server, struct evhttp_request *request, const BgRefusal *why) {
    bg_problem_json(&server->text, why);
    bg_send_json(server, request, bg_code_status(why->code), server->text.bytes, server->text.size);
}
