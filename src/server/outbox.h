// Whatever tells of the realm is built at once and waits here until the changes before it are on
// disk, so that nobody hears of something that a crash could take back.
#pragma once

#include <event2/http.h>

#include "server/server.h"

typedef struct BgHeld BgHeld;

typedef struct {
    BgHeld *first;
    BgHeld *last;
    size_t bytes;
} BgOutbox;

// Answers with the JSON in the server's `text`.
void bg_outbox_reply(BgServer *server, struct evhttp_request *request);

void bg_outbox_refuse(BgServer *server, struct evhttp_request *request, const BgRefusal *why);

// Sends an event to the streams of those whom it concerns.
void bg_outbox_push(BgServer *server, const BgEvent *event);

// Sends all whose group has been stored.
void bg_outbox_release(BgServer *server);

// Refuses every request that waits, and drops every event.
void bg_outbox_fail(BgServer *server, const BgRefusal *why);
