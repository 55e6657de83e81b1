// The table of routes, and their handlers. A handler that returns true has seen to the reply; one
// that returns false has filled the request's `why`.
#pragma once

#include "server/http/request.h"

// A BgRequestHandler whose context is the server.
void bg_route(struct evhttp_request *http, void *context);

// play_routes.c
bool bg_serve_command(BgRequest *request);
bool bg_serve_view(BgRequest *request);
bool bg_serve_events(BgRequest *request);

// account_routes.c
bool bg_serve_register(BgRequest *request);
bool bg_serve_login(BgRequest *request);
bool bg_serve_logout(BgRequest *request);
bool bg_serve_session(BgRequest *request);

// status_routes.c
bool bg_serve_health(BgRequest *request);
bool bg_serve_metrics(BgRequest *request);

// client_routes.c
bool bg_client_has(const char *name);
bool bg_serve_client(BgRequest *request);
