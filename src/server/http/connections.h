// What evhttp leaves to its user: caps on connections, a deadline for a whole request, a bound on
// unread input and on a player's unsent replies, and problem documents for the requests that it
// refuses by itself.
#pragma once

#include <event2/http.h>
#include <sys/queue.h>

#include "core/buffer.h"
#include "server/http/admission.h"

#define BG_MAX_BODY (64 * 1024)
#define BG_MAX_HEADERS (16 * 1024)

// Of one player's replies, built but not yet taken.
#define BG_MAX_UNSENT (2 * 1024 * 1024)

typedef struct BgConnection BgConnection;
typedef void BgRequestHandler(struct evhttp_request *request, void *context);

typedef struct {
    struct event_base *loop;
    struct evhttp *http;
    struct evconnlistener *door;
    bool door_closed;
    BgRequestHandler *handle;
    void *context;
    const struct timeval *deadline;
    BgAdmission admission;
    int32_t count; // with those that are being turned away
    int32_t lingering;
    LIST_HEAD(, BgConnection) all;
    BgConnection **by_socket;
    int sockets;
    int32_t *unsent; // by player
} BgConnections;

bool bg_connections_start(BgConnections *connections, struct event_base *loop,
                          const BgServerOptions *options, BgRequestHandler *handle, void *context);

// Closes every connection and the listener, even after a start that failed.
void bg_connections_stop(BgConnections *connections, int listener);

// Sends `head`, `body` and then the request's output buffer, and frees the request. Returns the
// microseconds since it came in whole, or BG_NONE if its client has left.
int64_t bg_connections_reply(BgConnections *connections, struct evhttp_request *request,
                             const BgBuffer *head, const char *body, size_t size);

// Counts the request's reply against a player until it has been taken. False if BG_MAX_UNSENT bytes
// wait for that player already.
bool bg_connections_assign(BgConnections *connections, struct evhttp_request *request,
                           BgPlayerId player);

// Says that its reply has been built, and waits elsewhere.
void bg_connections_hold(BgConnections *connections, struct evhttp_request *request, size_t size);

// Starts the deadline for the next request. Called just before a stream is ended.
void bg_connections_expect_next(BgConnections *connections, struct evhttp_request *request);

// Has `closed` called when the request's connection ends. False if it has already.
bool bg_connections_watch(BgConnections *connections, struct evhttp_request *request,
                          void (*closed)(void *context), void *context);

// Once a second: accepts again after descriptors ran out.
void bg_connections_tick(BgConnections *connections);

// Accepts no more.
void bg_connections_close_door(BgConnections *connections);

// Whether any connection has output that it has not taken.
bool bg_connections_are_writing(const BgConnections *connections);
