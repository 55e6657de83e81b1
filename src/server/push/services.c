#include "server/push/services.h"

#include <stdio.h>
#include <string.h>

#include "game/spelling.h"
#include "server/address.h"

#define HTTPS "https://"
#define HTTP "http://"
#define DIGITS "0123456789"
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz.-" DIGITS

// One that starts with a dot stands for every host under it.
static const char *const known[] = {"fcm.googleapis.com", "android.googleapis.com",
                                    "jmt17.google.com",   "updates.push.services.mozilla.com",
                                    ".push.apple.com",    ".notify.windows.com"};

static const char *after(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

static size_t host_size(const char *host) {
    if (*host != '[') {
        return strspn(host, NAME_CHARACTERS);
    }
    size_t size = 1 + strspn(host + 1, "abcdef:" DIGITS);
    return host[size] == ']' ? size + 1 : 0;
}

// It takes far less than a parser of URLs would, so that no two parsers can differ about the host.
bool bg_origin_of(const char *url, char origin[BG_ORIGIN_SIZE]) {
    const char *host = after(url, HTTPS) ? after(url, HTTPS) : after(url, HTTP);
    if (!host || host_size(host) == 0) {
        return false;
    }
    const char *end = host + host_size(host);
    if (*end == ':' && strspn(end + 1, DIGITS) > 0) {
        end += 1 + strspn(end + 1, DIGITS);
    }
    for (const char *at = end; *at; at++) {
        if (*at <= ' ' || *at > '~') {
            return false;
        }
    }
    return (*end == '/' || !*end) &&
           snprintf(origin, BG_ORIGIN_SIZE, "%.*s", (int)(end - url), url) < BG_ORIGIN_SIZE;
}

static bool is_safe(const char *origin) {
    const char *host = after(origin, HTTP);
    BgAddress address;
    return !host || (bg_address_read(host, strlen(host), &address) && bg_is_loopback(&address));
}

bool bg_push_services_read(const char *text, BgPushServices *services, BgRefusal *why) {
    services->count = 0;
    for (const char *at = text;; at++) {
        if (services->count == BG_MAX_ADDED_SERVICES) {
            return bg_refusal_set(why, BG_TOO_MANY, "At most %d push services can be added.",
                                  BG_MAX_ADDED_SERVICES);
        }
        char given[BG_ORIGIN_SIZE + 2];
        snprintf(given, sizeof given, "%.*s", (int)strcspn(at, ","), at);
        char *origin = services->origins[services->count++];
        if (!bg_origin_of(given, origin) || strlen(given) > strlen(origin) + 1 ||
            !is_safe(origin)) {
            char quoted[BG_QUOTED_SIZE];
            return bg_refusal_set(why, BG_MALFORMED,
                                  "A push service is https://HOST[:PORT] in lower case, or "
                                  "http://127.0.0.1:PORT, not %s.",
                                  bg_quoted(given, quoted));
        }
        at += strcspn(at, ",");
        if (!*at) {
            return true;
        }
    }
}

static bool is_known(const char *host) {
    for (int i = 0; i < BG_COUNT_OF(known); i++) {
        bool under = *known[i] == '.' && strlen(host) > strlen(known[i]);
        if (*host != '.' &&
            strcmp(under ? host + strlen(host) - strlen(known[i]) : host, known[i]) == 0) {
            return true;
        }
    }
    return false;
}

bool bg_push_may_call(const BgPushServices *added, const char *endpoint) {
    char origin[BG_ORIGIN_SIZE];
    if (!bg_origin_of(endpoint, origin)) {
        return false;
    }
    for (int i = 0; i < added->count; i++) {
        if (strcmp(origin, added->origins[i]) == 0) {
            return true;
        }
    }
    return after(origin, HTTPS) && is_known(after(origin, HTTPS));
}
