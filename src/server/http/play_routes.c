// Commands, views and events.
#include <event2/keyvalq_struct.h>
#include <limits.h>
#include <string.h>

#include "server/http/routes.h"
#include "server/state.h"

#define MAX_KEY_SIZE 255
#define MAX_STREAMS_EACH 16

static bool read_key(BgRequest *request, const char **key) {
    const struct evkeyval *header = NULL;
    TAILQ_FOREACH(header, evhttp_request_get_input_headers(request->http), next) {
        if (strcasecmp(header->key, "Idempotency-Key") != 0) {
            continue;
        }
        if (*key) {
            return bg_refusal_set(&request->why, BG_DUPLICATE_FIELD,
                                  "Idempotency-Key is given twice.");
        }
        *key = header->value;
    }
    return !*key || (**key && strlen(*key) <= MAX_KEY_SIZE) ||
           bg_refusal_set(&request->why, BG_OUT_OF_RANGE,
                          "An Idempotency-Key has 1 to %d characters.", MAX_KEY_SIZE);
}

// Arguments in the wrong place would otherwise be ignored, and the command run without them.
static bool has_no_query(BgRequest *request) {
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(request->http));
    return !query || !*query ||
           bg_refusal_set(&request->why, BG_UNKNOWN_FIELD,
                          "A command takes its arguments as a JSON body, not in the query.");
}

static bool finish(BgRequest *request, json_t *arguments, bool done) {
    json_decref(arguments);
    if (!done) {
        return bg_refused_by_realm(request);
    }
    bg_outbox_reply(request->server, request->http);
    return true;
}

bool bg_serve_command(BgRequest *request) {
    BgServer *server = request->server;
    const char *key = NULL;
    json_t *arguments = NULL;
    if (!has_no_query(request) || !read_key(request, &key) || !bg_read_body(request, &arguments)) {
        return false;
    }
    BgCall call = {request->player, request->rest, arguments, .dev = server->options.dev};
    return finish(request, arguments, bg_keeper_command(server, &call, key));
}

bool bg_serve_view(BgRequest *request) {
    BgServer *server = request->server;
    json_t *arguments = NULL;
    if (!bg_read_query(request, &arguments)) {
        json_decref(arguments);
        return false;
    }
    BgCall call = {request->player, request->rest, arguments, .from_query = true,
                   .dev = server->options.dev};
    return finish(request, arguments, bg_game_view(server->realm, &call, &server->text));
}

bool bg_serve_events(BgRequest *request) {
    BgServer *server = request->server;
    int most = server->options.rate_limit > 0 ? MAX_STREAMS_EACH : INT_MAX;
    return bg_streams_open(&server->streams, &server->connections, request->http, request->player,
                           &request->token, most) ||
           bg_refusal_set(&request->why, BG_BUSY, "Memory ran out.");
}
