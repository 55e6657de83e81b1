// Commands, views and events.
#include <event2/keyvalq_struct.h>
#include <limits.h>
#include <string.h>

#include "server/host/moderation.h"
#include "server/host/receipts.h"
#include "server/http/routes.h"
#include "server/names.h"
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

// In a pause people may still talk. The rules' limit on that goes by the clock that stands still,
// so the server's own takes its place.
static bool pause_allows(BgRequest *request) {
    if (!bg_realm_policy(request->server->realm).paused) {
        return true;
    }
    BgCommandKind kind = bg_game_command_kind(request->server->realm, request->rest);
    return kind != BG_MOVE
               ? kind == BG_NOTE || bg_within_limit(request, BG_SPEECH_IN_PAUSE, request->player)
               : bg_refusal_set(
                     &request->why, BG_PAUSED,
                     "The realm is paused. Until it resumes, players can only look and talk.");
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
    if (!bg_has_no_query(request) || !read_key(request, &key)) {
        return false;
    }
    // A retry of what was done before a pause still gets its first reply.
    bool repeated = key && bg_realm_policy(server->realm).paused &&
                    bg_key_is_used(server->realm, request->player, key);
    if ((!repeated && !pause_allows(request)) || !bg_read_body(request, &arguments)) {
        return false;
    }
    BgCall call = {request->player, request->rest, arguments, .dev = server->options.dev};
    bool done = bg_coordinator_command(server, request->http, &call, key);
    if (bg_scheduler_holds(server, request->http)) {
        json_decref(arguments);
        return true;
    }
    return finish(request, arguments, done);
}

bool bg_serve_view(BgRequest *request) {
    BgServer *server = request->server;
    json_t *arguments = NULL;
    if (!bg_read_query(request, &arguments)) {
        json_decref(arguments);
        return false;
    }
    BgCall call = {request->player,
                   request->rest,
                   arguments,
                   .from_query = true,
                   .dev = server->options.dev,
                   .between_slices = true};
    return finish(request, arguments, bg_game_view(server->realm, &call, &server->text));
}

bool bg_serve_events(BgRequest *request) {
    BgServer *server = request->server;
    int most = server->options.rate_limit > 0 ? MAX_STREAMS_EACH : INT_MAX;
    return bg_streams_open(&server->streams, &server->connections, request->http, request->player,
                           &request->token, most) ||
           bg_refusal_set(&request->why, BG_BUSY, "Memory ran out.");
}
