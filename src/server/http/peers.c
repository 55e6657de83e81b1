#include "server/http/peers.h"

#include <event2/http_struct.h>
#include <event2/keyvalq_struct.h>
#include <string.h>

#include "server/state.h"

static BgAddress peer_of(const BgRequest *request) {
    struct evhttp_connection *http = evhttp_request_get_connection(request->http);
    return bg_address_of(http ? evhttp_connection_get_addr(http) : NULL);
}

// Each proxy appends its own peer, so the list is believed from its end for as long as it is a
// trusted proxy that speaks. False once it has met something that is no address.
static bool follow_list(const BgNetworks *proxies, const char *list, BgAddress *address) {
    for (size_t size = strlen(list); size > 0 && bg_networks_hold(proxies, address);) {
        const char *comma = memrchr(list, ',', size);
        const char *last = comma ? comma + 1 : list;
        BgAddress before;
        if (!bg_address_read(last, (size_t)(list + size - last), &before)) {
            return false;
        }
        *address = before;
        size = comma ? (size_t)(comma - list) : 0;
    }
    return true;
}

BgAddress bg_client_address(const BgRequest *request) {
    BgAddress address = peer_of(request);
    const struct evkeyval *header = NULL;
    TAILQ_FOREACH_REVERSE(header, evhttp_request_get_input_headers(request->http), evkeyvalq,
                          next) {
        if (strcasecmp(header->key, "X-Forwarded-For") == 0 &&
            !follow_list(&request->server->options.proxies, header->value, &address)) {
            break;
        }
    }
    return address;
}

bool bg_is_forwarded(const BgRequest *request) {
    BgAddress client = bg_client_address(request);
    BgAddress peer = peer_of(request);
    return memcmp(&client, &peer, sizeof peer) != 0;
}

// Another name is a proxy's public one, or a page's that has been pointed at this machine.
static bool names_this_machine(const char *host) {
    size_t size = strcspn(host, ":");
    BgAddress address;
    return (size == strlen("localhost") && strncasecmp(host, "localhost", size) == 0) ||
           (bg_address_read(host, strlen(host), &address) && bg_is_loopback(&address));
}

bool bg_is_local(const BgRequest *request) {
    const struct evkeyvalq *headers = evhttp_request_get_input_headers(request->http);
    static const char *const marks[] = {"Forwarded",         "Via",
                                        "X-Forwarded-For",   "X-Forwarded-Host",
                                        "X-Forwarded-Proto", "X-Real-IP"};
    for (int i = 0; i < BG_COUNT_OF(marks); i++) {
        if (evhttp_find_header(headers, marks[i])) {
            return false;
        }
    }
    BgAddress peer = peer_of(request);
    const char *host = evhttp_find_header(headers, "Host");
    // A bare proxy_pass of nginx's adds no header, but it speaks HTTP/1.0.
    return bg_is_loopback(&peer) && host && names_this_machine(host) && request->http->minor > 0;
}
