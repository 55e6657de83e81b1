#include "server/outbox.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "contracts/alerts.h"
#include "contracts/chat.h"
#include "contracts/facts.h"
#include "core/clock.h"
#include "core/json.h"
#include "server/http/reply.h"
#include "server/log.h"
#include "server/problem.h"
#include "server/state.h"

struct BgHeld {
    BgHeld *next;
    int64_t group;
    struct evhttp_request *request; // NULL for an event
    int status;
    BgPlayerId player;
    size_t size;
    char bytes[];
};

static void deliver(BgServer *server, const BgHeld *held, const char *bytes) {
    if (held->request) {
        bg_send_json(server, held->request, held->status, bytes, held->size);
    } else {
        bg_streams_send(&server->streams, held->player, bytes, held->size);
    }
}

static void refuse_instead(BgServer *server, struct evhttp_request *request, const BgRefusal *why) {
    if (request) {
        struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
        while (evhttp_find_header(headers, "Set-Cookie")) {
            evhttp_remove_header(headers, "Set-Cookie");
        }
        bg_send_problem(server, request, why);
    }
}

static void hold(BgServer *server, BgHeld *heading, const BgBuffer *text) {
    BgOutbox *outbox = &server->outbox;
    heading->group = bg_committer_note(server);
    heading->size = text->size;
    if (!text->failed && !outbox->first && heading->group <= server->committer.groups_stored) {
        deliver(server, heading, text->bytes);
        return;
    }
    BgHeld *held = text->failed ? NULL : malloc(sizeof *held + text->size);
    if (!held) {
        BgRefusal why;
        bg_refusal_set(&why, BG_BUSY, "Memory ran out.");
        refuse_instead(server, heading->request, &why);
        return;
    }
    *held = *heading;
    memcpy(held->bytes, text->bytes, text->size);
    *(outbox->first ? &outbox->last->next : &outbox->first) = held;
    outbox->last = held;
    outbox->bytes += sizeof *held + held->size;
    if (held->request) {
        bg_connections_hold(&server->connections, held->request, held->size);
    }
}

void bg_outbox_reply(BgServer *server, struct evhttp_request *request) {
    hold(server, &(BgHeld){.request = request, .status = 200}, &server->text);
}

// The rules say when in game time; the server's own limits have set the header already.
static void say_when(BgServer *server, struct evhttp_request *request, const BgRefusal *why) {
    if (bg_facts_of(why).available_at > 0) {
        int64_t speed = bg_settings(server->realm)->speed;
        int64_t wait = (bg_facts_of(why).available_at - bg_now(server->realm) + speed - 1) / speed;
        char seconds[24];
        snprintf(seconds, sizeof seconds, "%lld", (long long)bg_max(wait, 1));
        bg_add_header(request, "Retry-After", seconds);
    }
}

void bg_outbox_refuse(BgServer *server, struct evhttp_request *request, const BgRefusal *why) {
    if (why->code == BG_INTERNAL) {
        server->totals.rule_failures++;
        // Not the query, where a script may have put anything, its token too.
        const char *uri = evhttp_request_get_uri(request);
        bg_log("%.*s failed and was undone: %s", (int)bg_min(strcspn(uri, "?"), 200), uri,
               why->detail);
    }
    int status = bg_code_status(why->code);
    if (status == 429) {
        say_when(server, request, why);
    }
    if (status == 503 || status == 429) {
        // These tell nothing of the realm, and must not wait for the disk that they may be about.
        bg_committer_note(server);
        bg_send_problem(server, request, why);
        return;
    }
    bg_problem_json(&server->text, why);
    hold(server, &(BgHeld){.request = request, .status = status}, &server->text);
}

void bg_outbox_explain(BgServer *server, struct evhttp_request *request, const BgRefusal *why,
                       const char *reason) {
    bg_problem_open(&server->text, why);
    bg_json_key(&server->text, "reason");
    bg_json_text(&server->text, reason);
    bg_json_close(&server->text, '}');
    hold(server, &(BgHeld){.request = request, .status = bg_code_status(why->code)}, &server->text);
}

static void push(BgServer *server, const BgEvent *event) {
    if (!bg_streams_listen(&server->streams, event->player)) {
        return;
    }
    // Not the server's `text`, which holds the reply of the command that is being kept.
    BgBuffer data = {0};
    BgBuffer message = {0};
    bg_event_json(&data, event);
    bg_buffer_add_text(&message, "event: ");
    bg_buffer_add_text(&message, event->kind->name);
    bg_buffer_add_text(&message, "\ndata: ");
    bg_buffer_add_text(&message, bg_buffer_text(&data));
    bg_buffer_add_text(&message, "\n\n");
    message.failed |= data.failed;
    hold(server, &(BgHeld){.player = event->player}, &message);
    bg_buffer_free(&data);
    bg_buffer_free(&message);
}

static void push_chat(evutil_socket_t socket, short what, void *context) {
    (void)socket;
    (void)what;
    BgServer *server = context;
    BgOutbox *outbox = &server->outbox;
    if (outbox->has_chat) {
        outbox->has_chat = false;
        evtimer_add(outbox->lull, &(struct timeval){1});
        push(server, &outbox->chat);
    }
}

bool bg_outbox_start(BgServer *server) {
    server->outbox.lull = evtimer_new(server->loop, push_chat, server);
    return server->outbox.lull != NULL;
}

void bg_outbox_stop(BgServer *server) {
    if (server->outbox.lull) {
        event_free(server->outbox.lull);
    }
}

void bg_outbox_push(BgServer *server, const BgEvent *event) {
    BgOutbox *outbox = &server->outbox;
    if (event->kind == BG_ALERT) {
        bg_notifier_add(server->notifier, event);
    }
    if (event->player.n != 0 ||
        (event->kind != BG_CHAT_MESSAGE && event->kind != BG_CHAT_CHANGED)) {
        push(server, event);
        return;
    }
    // Reading the channel afresh finds the new messages too.
    if (!outbox->has_chat || outbox->chat.kind != BG_CHAT_CHANGED) {
        outbox->chat_news = *BG_NEWS(BgChatNews, event);
        outbox->chat = (BgEvent){event->kind, event->at, event->player, &outbox->chat_news};
    }
    outbox->has_chat = true;
    if (!evtimer_pending(outbox->lull, NULL)) {
        push_chat(-1, 0, server);
    }
}

static BgHeld *take_first(BgOutbox *outbox) {
    BgHeld *held = outbox->first;
    outbox->first = held->next;
    outbox->bytes -= sizeof *held + held->size;
    return held;
}

void bg_outbox_release(BgServer *server) {
    BgOutbox *outbox = &server->outbox;
    while (outbox->first && outbox->first->group <= server->committer.groups_stored) {
        BgHeld *held = take_first(outbox);
        deliver(server, held, held->bytes);
        free(held);
    }
}

void bg_outbox_fail(BgServer *server, const BgRefusal *why) {
    server->outbox.has_chat = false;
    while (server->outbox.first) {
        BgHeld *held = take_first(&server->outbox);
        refuse_instead(server, held->request, why);
        free(held);
    }
}
