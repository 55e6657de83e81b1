#include "server/http/routes.h"

#include <string.h>

#include "game/spelling.h"
#include "server/http/reply.h"
#include "server/names.h"
#include "server/state.h"

typedef enum {
    NEEDS_NOTHING,
    NEEDS_REALM,
    NEEDS_PLAYER,
    NEEDS_MODERATOR
} Need;

typedef struct {
    const char *path; // one that ends in '/' takes a name after it
    int methods;
    Need needs;
    bool (*serve)(BgRequest *request);
} Route;

#define READ (EVHTTP_REQ_GET | EVHTTP_REQ_HEAD)

static const Route routes[] = {
    {"/api/v1/views/", READ, NEEDS_PLAYER, bg_serve_view},
    {"/api/v1/commands/", EVHTTP_REQ_POST, NEEDS_PLAYER, bg_serve_command},
    {"/api/v1/events", EVHTTP_REQ_GET, NEEDS_PLAYER, bg_serve_events},
    {"/api/v1/session", READ, NEEDS_REALM, bg_serve_session},
    {"/api/v1/register", EVHTTP_REQ_POST, NEEDS_REALM, bg_serve_register},
    {"/api/v1/login", EVHTTP_REQ_POST, NEEDS_REALM, bg_serve_login},
    {"/api/v1/login_by_code", EVHTTP_REQ_POST, NEEDS_REALM, bg_serve_code_login},
    {"/api/v1/logout", EVHTTP_REQ_POST, NEEDS_PLAYER, bg_serve_logout},
    {"/api/v1/account/password", EVHTTP_REQ_POST, NEEDS_PLAYER, bg_serve_password},
    {"/api/v1/account/delete", EVHTTP_REQ_POST, NEEDS_PLAYER, bg_serve_delete},
    {"/api/v1/account/tokens", READ, NEEDS_PLAYER, bg_serve_tokens},
    {"/api/v1/account/revoke", EVHTTP_REQ_POST, NEEDS_PLAYER, bg_serve_revoke},
    {"/api/v1/account/revoke_others", EVHTTP_REQ_POST, NEEDS_PLAYER, bg_serve_revoke_others},
    {"/api/v1/account/device_code", EVHTTP_REQ_POST, NEEDS_PLAYER, bg_serve_device_code},
    {"/api/v1/qr", EVHTTP_REQ_POST, NEEDS_PLAYER, bg_serve_qr},
    {"/api/v1/push/key", READ, NEEDS_REALM, bg_serve_push_key},
    {"/api/v1/push/subscribe", EVHTTP_REQ_POST, NEEDS_PLAYER, bg_serve_subscribe},
    {"/api/v1/push/unsubscribe", EVHTTP_REQ_POST, NEEDS_PLAYER, bg_serve_unsubscribe},
    {"/api/v1/moderation/players", READ, NEEDS_MODERATOR, bg_serve_oversight},
    {"/api/v1/moderation/circles", READ, NEEDS_MODERATOR, bg_serve_oversight},
    {"/api/v1/moderation/log", READ, NEEDS_MODERATOR, bg_serve_oversight},
    {"/api/v1/moderation/invitations", READ, NEEDS_MODERATOR, bg_serve_oversight},
    {"/api/v1/moderation/", EVHTTP_REQ_POST, NEEDS_MODERATOR, bg_serve_act},
    {"/healthz", READ, NEEDS_NOTHING, bg_serve_health},
    {"/metrics", READ, NEEDS_NOTHING, bg_serve_metrics},
};

const char *bg_route_path(int position) {
    return position < BG_COUNT_OF(routes) ? routes[position].path : NULL;
}

static const Route client_route = {"/", READ, NEEDS_NOTHING, bg_serve_client};

static const Route *route_for(const char *path) {
    for (int i = 0; i < BG_COUNT_OF(routes); i++) {
        size_t size = strlen(routes[i].path);
        if (strncmp(path, routes[i].path, size) == 0 && (path[size - 1] == '/' || !path[size])) {
            return &routes[i];
        }
    }
    return path[0] == '/' && bg_client_has(path + 1) ? &client_route : NULL;
}

static const Route *find_route(BgRequest *request) {
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request->http));
    const Route *route = path ? route_for(path) : NULL;
    char quoted[BG_QUOTED_SIZE];
    if (!route) {
        bg_refusal_set(&request->why, BG_UNKNOWN_ROUTE, "There is nothing at %s.",
                       bg_quoted(path ? path : "", quoted));
        return NULL;
    }
    if ((route->methods & evhttp_request_get_command(request->http)) == 0) {
        const char *method = route->methods == EVHTTP_REQ_POST ? "POST" : "GET";
        bg_add_header(request->http, "Allow", route->methods == READ ? "GET, HEAD" : method);
        bg_refusal_set(&request->why, BG_WRONG_METHOD, "%s takes %s.", bg_quoted(path, quoted),
                       method);
        return NULL;
    }
    request->rest = path + strlen(route->path);
    return route;
}

static bool takes_replies(BgRequest *request) {
    if (bg_connections_assign(&request->server->connections, request->http, request->player)) {
        return true;
    }
    bg_add_header(request->http, "Retry-After", "1");
    return bg_refusal_set(&request->why, BG_TOO_OFTEN,
                          "%d bytes of replies to this player wait to be sent. Read those first.",
                          BG_MAX_UNSENT);
}

static bool admit(BgRequest *request, Need needs) {
    if (!bg_coordinator_admit(request->server, &request->why) || !bg_identify(request)) {
        return false;
    }
    if (needs == NEEDS_REALM) {
        return true;
    }
    if (request->player.n == 0) {
        return bg_refusal_set(&request->why, BG_NOT_SIGNED_IN,
                              "The request has no token, or one that is unknown, expired or "
                              "revoked. Register or log in, and send Authorization: Bearer TOKEN.");
    }
    return bg_within_limit(request, BG_REQUESTS, request->player) && takes_replies(request) &&
           (needs != NEEDS_MODERATOR || bg_may_moderate(request));
}

void bg_route(struct evhttp_request *http, void *context) {
    BgServer *server = context;
    BgRequest request = {server, http};
    const Route *route = NULL;
    if (server->stopping) {
        bg_refusal_set(&request.why, BG_BUSY, "The server is stopping.");
    } else {
        route = find_route(&request);
    }
    bool changes = route && route->methods == EVHTTP_REQ_POST;
    if (!route) {
        bg_send_problem(server, http, &request.why);
    } else if (!(changes && bg_scheduler_delays(server, http, bg_route)) &&
               ((route->needs != NEEDS_NOTHING && !admit(&request, route->needs)) ||
                !route->serve(&request))) {
        bg_outbox_refuse(server, http, &request.why);
    }
    bg_committer_note(server);
}
