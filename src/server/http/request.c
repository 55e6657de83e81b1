#include "server/http/request.h"

#include <arpa/inet.h>
#include <event2/buffer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "game/json_reader.h"
#include "game/spelling.h"
#include "server/http/peers.h"
#include "server/http/reply.h"
#include "server/log.h"
#include "server/names.h"
#include "server/state.h"
#include "server/stopwatch.h"

#define LOG_EVERY_MICROSECONDS (60 * 1000000)

const char *bg_header(const BgRequest *request, const char *name) {
    return evhttp_find_header(evhttp_request_get_input_headers(request->http), name);
}

int64_t bg_unix_time(const BgRequest *request) {
    return bg_host_clock_now(request->server) / 1000;
}

void bg_set_cookie(const BgRequest *request, const char *pair, const char *path, int seconds) {
    // Secure only behind HTTPS: a browser would drop such a cookie on a home network's plain HTTP.
    const char *scheme = bg_header(request, "X-Forwarded-Proto");
    char cookie[192];
    snprintf(cookie, sizeof cookie, "%s; Path=%s; Max-Age=%d; HttpOnly; SameSite=Strict%s", pair,
             path, seconds, scheme && strcmp(scheme, "https") == 0 ? "; Secure" : "");
    bg_add_header(request->http, "Set-Cookie", cookie);
}

void bg_set_token_cookie(const BgRequest *request, const char *token) {
    char pair[sizeof BG_COOKIE + BG_TOKEN_SIZE];
    snprintf(pair, sizeof pair, BG_COOKIE "=%s", token);
    bg_set_cookie(request, pair, "/", *token ? BG_COOKIE_SECONDS : 0);
}

// SameSite alone would let in another port of the same host. Browsers send Sec-Fetch-Site only
// over HTTPS and to localhost; elsewhere Origin tells.
static bool is_from_own_page(const BgRequest *request) {
    const char *site = bg_header(request, "Sec-Fetch-Site");
    if (site) {
        return strcmp(site, "same-origin") == 0 || strcmp(site, "none") == 0;
    }
    const char *origin = bg_header(request, "Origin");
    const char *host = bg_header(request, "Host");
    const char *scheme_end = origin ? strstr(origin, "://") : NULL;
    return !origin || (scheme_end && host && strcasecmp(scheme_end + 3, host) == 0);
}

static void try_token(BgRequest *request, const char *token, size_t size) {
    request->token = bg_token_hash(token, size);
    request->player = bg_use_token(request->server->realm, &request->token, bg_unix_time(request));
}

static void try_cookies(BgRequest *request, const char *cookies) {
    static const char start[] = BG_COOKIE "=";
    const size_t skipped = sizeof start - 1;
    while (cookies && *cookies && request->player.n == 0) {
        cookies += strspn(cookies, "; ");
        size_t size = strcspn(cookies, ";");
        if (strncmp(cookies, start, skipped) == 0) {
            try_token(request, cookies + skipped, size - skipped);
        }
        cookies += size;
    }
}

bool bg_identify(BgRequest *request) {
    static const char scheme[] = "Bearer ";
    const char *given = bg_header(request, "Authorization");
    if (given && strncasecmp(given, scheme, sizeof scheme - 1) == 0) {
        given += sizeof scheme - 1;
        given += strspn(given, " ");
        try_token(request, given, strlen(given));
        return true;
    }
    if (!is_from_own_page(request)) {
        return bg_refusal_set(&request->why, BG_WRONG_ORIGIN,
                              "This request comes from another site's page. If a proxy is in the "
                              "way, it must pass the Host header on unchanged.");
    }
    try_cookies(request, bg_header(request, "Cookie"));
    return true;
}

bool bg_read_body(BgRequest *request, json_t **json) {
    struct evbuffer *body = evhttp_request_get_input_buffer(request->http);
    size_t size = evbuffer_get_length(body);
    const char *text = (const char *)evbuffer_pullup(body, -1);
    *json = text ? bg_json_parse(text, size, &request->why) : NULL;
    if (size > 0 && !text) {
        return bg_refusal_set(&request->why, BG_INTERNAL, "Memory ran out.");
    }
    return size == 0 || *json;
}

bool bg_has_no_query(BgRequest *request) {
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(request->http));
    return !query || !*query ||
           bg_refusal_set(&request->why, BG_UNKNOWN_FIELD,
                          "A command takes its arguments as a JSON body, not in the query.");
}

bool bg_read_arguments(BgRequest *request, const BgShape *shape, void *record) {
    json_t *body = NULL;
    bool read = bg_read_body(request, &body) && bg_json_decode(body, shape, record, &request->why);
    json_decref(body);
    return read;
}

// NULL unless it decodes to UTF-8 with no NUL in it. Release it with free.
static char *decode(const char *start, size_t size) {
    char *encoded = strndup(start, size);
    char *text = encoded ? evhttp_uridecode(encoded, 1, &size) : NULL;
    free(encoded);
    if (text && !bg_text_is_valid(text, size)) {
        free(text);
        return NULL;
    }
    return text;
}

// evhttp's own reader would cut a value at %00 and take the rest for granted.
static bool read_parameter(json_t *object, const char *start, size_t size, BgRefusal *why) {
    size_t name_size = strcspn(start, "=&");
    size_t value_at = name_size + (name_size < size);
    char *name = decode(start, name_size);
    char *value = decode(start + value_at, size - value_at);
    bool read = false;
    if (!name || !value) {
        bg_refusal_set(why, BG_MALFORMED, "The query is not UTF-8 text.");
    } else if (json_object_get(object, name)) {
        char quoted[BG_QUOTED_SIZE];
        bg_refusal_set(why, BG_DUPLICATE_FIELD, "Field %s is given twice.",
                       bg_quoted(name, quoted));
    } else {
        read = json_object_set_new(object, name, json_string(value)) == 0 ||
               bg_refusal_set(why, BG_INTERNAL, "Memory ran out.");
    }
    free(name);
    free(value);
    return read;
}

bool bg_read_query(BgRequest *request, json_t **json) {
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(request->http));
    *json = json_object();
    while (query && *query) {
        size_t size = strcspn(query, "&");
        if (size > 0 && !read_parameter(*json, query, size, &request->why)) {
            return false;
        }
        query += size + (query[size] == '&');
    }
    return true;
}

// So that a host whose players all seem to have one address learns why.
static void log_refused_address(const BgRequest *request, const char *counted) {
    BgLimits *limits = &request->server->limits;
    if (bg_microseconds() < limits->quiet_until) {
        return;
    }
    limits->quiet_until = bg_microseconds() + LOG_EVERY_MICROSECONDS;
    BgAddress client = bg_client_address(request);
    char address[INET6_ADDRSTRLEN];
    inet_ntop(AF_INET6, &client, address, sizeof address);
    // An IPv4 address is kept as ::ffff:192.0.2.1.
    const char *shown = strchr(address, '.') ? strrchr(address, ':') + 1 : address;
    bg_log("Refused too many %s, from %s.%s", counted, shown,
           bg_is_forwarded(request)
               ? ""
               : " If that is a proxy, all players share its limits: it must send "
                 "X-Forwarded-For, and be on loopback or listed by --trusted-proxy.");
}

bool bg_within_limit(BgRequest *request, BgLimitKind kind, BgPlayerId player) {
    static const char *const counted[] = {
        [BG_REQUESTS] = "requests by this player",
        [BG_SIGN_UPS] = "sign-ups from this address",
        [BG_LOGINS] = "logins from this address",
        [BG_GUESSES] = "tries at this name's password",
        [BG_OWN_GUESSES] = "tries at this name's password",
        [BG_CODE_GUESSES] = "tries at a code from this address",
        [BG_SPEECH_IN_PAUSE] = "messages by this player",
    };
    char address[INET6_ADDRSTRLEN] = "";
    if (kind != BG_REQUESTS && kind != BG_SPEECH_IN_PAUSE) {
        BgAddress household = bg_household_of(bg_client_address(request));
        inet_ntop(AF_INET6, &household, address, sizeof address);
    }
    int wait = bg_limits_take(&request->server->limits, kind, address, player, bg_microseconds());
    if (wait == 0) {
        return true;
    }
    if (*address) {
        log_refused_address(request, counted[kind]);
    }
    char seconds[16];
    snprintf(seconds, sizeof seconds, "%d", wait);
    bg_add_header(request->http, "Retry-After", seconds);
    return bg_refusal_set(&request->why, BG_TOO_OFTEN, "Too many %s. Try again in %d s.",
                          counted[kind], wait);
}

bool bg_refused_by_realm(BgRequest *request) {
    request->why = *bg_refusal(request->server->realm);
    return false;
}
