// One request on its way through a route, and the reading of its parts.
#pragma once

#include <event2/http.h>

#include "server/host/accounts.h"
#include "server/limits.h"
#include "server/server.h"

#define BG_COOKIE "bogatyri"

// The longest that browsers keep a cookie.
#define BG_COOKIE_SECONDS (400 * BG_DAY)

typedef struct {
    BgServer *server;
    struct evhttp_request *http;
    const char *rest;  // of the path, after the route's own part
    BgPlayerId player; // BG_REALM if nobody is signed in
    BgTokenHash token;
    BgRefusal why;
} BgRequest;

// Each of these that returns false has filled the request's `why`.

// NULL if there is none.
const char *bg_header(const BgRequest *request, const char *name);

// Finds the player by the Bearer token or else the cookie. Refuses a request without the first
// that a browser makes for another site's page.
bool bg_identify(BgRequest *request);

// The body, or NULL for an empty one. Release it with json_decref.
bool bg_read_body(BgRequest *request, json_t **json);

// The query, as an object of strings. Release it with json_decref, after a refusal too.
bool bg_read_query(BgRequest *request, json_t **json);

// The body, as a record of that shape, which has no text by pointer.
bool bg_read_arguments(BgRequest *request, const BgShape *shape, void *record);

// Arguments in the wrong place would otherwise be ignored, and a change made without them.
bool bg_has_no_query(BgRequest *request);

// The host's clock, in seconds.
int64_t bg_unix_time(const BgRequest *request);

// `pair` is NAME=VALUE.
void bg_set_cookie(const BgRequest *request, const char *pair, const char *path, int seconds);

// An empty token deletes the cookie.
void bg_set_token_cookie(const BgRequest *request, const char *token);

// Counts the request against a limit on rate.
bool bg_within_limit(BgRequest *request, BgLimitKind kind, BgPlayerId player);

// Takes over the realm's refusal. Returns false.
bool bg_refused_by_realm(BgRequest *request);
