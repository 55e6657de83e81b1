#include "server/listener.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "game/spelling.h"

bool bg_endpoint_read(const char *text, BgEndpoint *endpoint, BgRefusal *why) {
    const char *colon = strrchr(text, ':');
    int size = colon ? (int)(colon - text) : 0;
    bool bracketed = size > 2 && text[0] == '[' && text[size - 1] == ']';
    int64_t port = 0;
    if (size == 0 || size >= (int)sizeof endpoint->host ||
        (!bracketed && memchr(text, ':', (size_t)size)) ||
        bg_read_number(colon + 1, 0, &port) != BG_SPELT_WELL || port < 0 || port > UINT16_MAX) {
        char quoted[BG_QUOTED_SIZE];
        return bg_refusal_set(why, BG_MALFORMED,
                              "--listen takes HOST:PORT, such as 0.0.0.0:8080 or [::1]:8080, with "
                              "a port up to 65535; not %s.",
                              bg_quoted(text, quoted));
    }
    snprintf(endpoint->host, sizeof endpoint->host, "%.*s", size - 2 * bracketed, text + bracketed);
    snprintf(endpoint->port, sizeof endpoint->port, "%u", (uint16_t)port);
    return true;
}

// -1 with errno set.
static int listen_at(const struct addrinfo *place) {
    int listener = socket(place->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener < 0) {
        return -1;
    }
    const int on = 1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    // Accepted sockets inherit it; without it a small event waits for the last one's ACK.
    setsockopt(listener, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (bind(listener, place->ai_addr, place->ai_addrlen) == 0 &&
        listen(listener, SOMAXCONN) == 0) {
        return listener;
    }
    int cause = errno;
    close(listener);
    errno = cause;
    return -1;
}

int bg_listen(BgEndpoint *endpoint, BgRefusal *why) {
    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *places = NULL;
    int error = getaddrinfo(endpoint->host, endpoint->port, &wanted, &places);
    if (error != 0) {
        bg_refusal_set(why, BG_MALFORMED, "Cannot listen on %s: %s.", endpoint->host,
                       gai_strerror(error));
        return -1;
    }
    int listener = -1;
    for (const struct addrinfo *place = places; place && listener < 0 && error != EADDRINUSE;
         place = place->ai_next) {
        listener = listen_at(place);
        error = listener < 0 ? errno : 0;
    }
    freeaddrinfo(places);
    if (error == EADDRINUSE) {
        bg_refusal_set(why, BG_BUSY,
                       "Port %s on %s is already in use. Stop the program that has it, or give "
                       "another with --listen HOST:PORT.",
                       endpoint->port, endpoint->host);
    } else if (listener < 0) {
        bg_refusal_set(why, BG_INTERNAL, "Cannot listen on port %s of %s: %s.", endpoint->port,
                       endpoint->host, strerror(error));
    } else {
        struct sockaddr_storage bound;
        socklen_t size = sizeof bound;
        getsockname(listener, (struct sockaddr *)&bound, &size);
        getnameinfo((struct sockaddr *)&bound, size, endpoint->host, sizeof endpoint->host,
                    endpoint->port, sizeof endpoint->port, NI_NUMERICHOST | NI_NUMERICSERV);
    }
    return listener;
}
