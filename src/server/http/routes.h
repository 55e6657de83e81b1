// The table of routes, and their handlers. A handler that returns true has seen to the reply; one
// that returns false has filled the request's `why`.
#pragma once

#include "server/http/request.h"

// A BgRequestHandler whose context is the server.
void bg_route(struct evhttp_request *http, void *context);

// The path of each route in turn; NULL after the last. One that ends in '/' takes a name after it.
const char *bg_route_path(int position);

// play_routes.c
bool bg_serve_command(BgRequest *request);
bool bg_serve_view(BgRequest *request);
bool bg_serve_events(BgRequest *request);

// entry_routes.c
extern const BgShape bg_registration_shape;
extern const BgShape bg_login_shape;
extern const BgShape bg_device_code_shape;
bool bg_serve_register(BgRequest *request);
bool bg_serve_login(BgRequest *request);
bool bg_serve_code_login(BgRequest *request);
bool bg_serve_session(BgRequest *request);

// account_routes.c
extern const BgShape bg_passwords_shape;
extern const BgShape bg_password_shape;
extern const BgShape bg_token_choice_shape;
bool bg_serve_logout(BgRequest *request);
bool bg_serve_password(BgRequest *request);
bool bg_serve_delete(BgRequest *request);
bool bg_serve_tokens(BgRequest *request);
bool bg_serve_revoke(BgRequest *request);
bool bg_serve_revoke_others(BgRequest *request);
bool bg_serve_device_code(BgRequest *request);

// qr_routes.c
extern const BgShape bg_qr_text_shape;
bool bg_serve_qr(BgRequest *request);

// push_routes.c
extern const BgShape bg_subscribing_shape;
extern const BgShape bg_unsubscribing_shape;
bool bg_serve_push_key(BgRequest *request);
bool bg_serve_subscribe(BgRequest *request);
bool bg_serve_unsubscribe(BgRequest *request);

// moderation_routes.c
bool bg_may_moderate(BgRequest *request);
bool bg_serve_oversight(BgRequest *request);
bool bg_serve_act(BgRequest *request);

// status_routes.c
bool bg_serve_health(BgRequest *request);
bool bg_serve_metrics(BgRequest *request);
// Starts the metrics' own listener, if they have one. False if memory is short.
bool bg_metrics_listen(BgServer *server);
void bg_metrics_stop(BgServer *server);

// client_routes.c
bool bg_client_has(const char *name);
bool bg_serve_client(BgRequest *request);
