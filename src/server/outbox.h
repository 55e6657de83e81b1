// Whatever tells of the realm is built at once and waits here until the changes before it are on
// disk, so that nobody hears of something that a crash could take back.
#pragma once

#include <event2/http.h>

#include "contracts/chat.h"
#include "core/events.h"
#include "server/server.h"

typedef struct BgHeld BgHeld;

typedef struct {
    BgHeld *first;
    BgHeld *last;
    size_t bytes;
    // Runs for a second after each push of the world's chat. What happens there meanwhile becomes
    // one event, `chat`, at its end.
    struct event *lull;
    bool has_chat;
    BgEvent chat;
    BgChatNews chat_news; // its details
} BgOutbox;

// False if memory is short.
bool bg_outbox_start(BgServer *server);
void bg_outbox_stop(BgServer *server);

// Answers with the JSON in the server's `text`.
void bg_outbox_reply(BgServer *server, struct evhttp_request *request);

void bg_outbox_refuse(BgServer *server, struct evhttp_request *request, const BgRefusal *why);

// Refuses with a person's words too, as the member `reason`.
void bg_outbox_explain(BgServer *server, struct evhttp_request *request, const BgRefusal *why,
                       const char *reason);

// Sends an event to the streams of those whom it concerns, and an alert to their devices too.
void bg_outbox_push(BgServer *server, const BgEvent *event);

// Sends all whose group has been stored.
void bg_outbox_release(BgServer *server);

// Refuses every request that waits, and drops every event.
void bg_outbox_fail(BgServer *server, const BgRefusal *why);
