#include "server/outbox.h"

#include <stdlib.h>
#include <string.h>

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
        evhttp_remove_header(evhttp_request_get_output_headers(request), "Set-Cookie");
        bg_send_problem(server, request, why);
    }
}

static void hold(BgServer *server, BgHeld *heading, const BgBuffer *text) {
    BgOutbox *outbox = &server->outbox;
    heading->group = bg_keeper_note(server);
    heading->size = text->size;
    if (!text->failed && !outbox->first && heading->group <= server->keeper.groups_stored) {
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
}

void bg_outbox_reply(BgServer *server, struct evhttp_request *request) {
    hold(server, &(BgHeld){.request = request, .status = 200}, &server->text);
}

void bg_outbox_refuse(BgServer *server, struct evhttp_request *request, const BgRefusal *why) {
    if (why->code == BG_INTERNAL) {
        server->totals.rule_failures++;
        bg_log("%s failed and was undone: %s", evhttp_request_get_uri(request), why->detail);
    }
    int status = bg_code_status(why->code);
    if (status == 503 || status == 429) {
        // These tell nothing of the realm, and must not wait for the disk that they may be about.
        bg_keeper_note(server);
        bg_send_problem(server, request, why);
        return;
    }
    bg_problem_json(&server->text, why);
    hold(server, &(BgHeld){.request = request, .status = status}, &server->text);
}

void bg_outbox_push(BgServer *server, const BgEvent *event) {
    if (!bg_streams_listen(&server->streams, event->player)) {
        return;
    }
    // Not the server's `text`, which holds the reply of the command that is being kept.
    BgBuffer data = {0};
    BgBuffer message = {0};
    bg_event_json(&data, event);
    bg_buffer_add_text(&message, "event: ");
    bg_buffer_add_text(&message, bg_event_kinds.names[event->kind]);
    bg_buffer_add_text(&message, "\ndata: ");
    bg_buffer_add_text(&message, bg_buffer_text(&data));
    bg_buffer_add_text(&message, "\n\n");
    message.failed |= data.failed;
    hold(server, &(BgHeld){.player = event->player}, &message);
    bg_buffer_free(&data);
    bg_buffer_free(&message);
}

static BgHeld *take_first(BgOutbox *outbox) {
    BgHeld *held = outbox->first;
    outbox->first = held->next;
    outbox->bytes -= sizeof *held + held->size;
    return held;
}

void bg_outbox_release(BgServer *server) {
    BgOutbox *outbox = &server->outbox;
    while (outbox->first && outbox->first->group <= server->keeper.groups_stored) {
        BgHeld *held = take_first(outbox);
        deliver(server, held, held->bytes);
        free(held);
    }
}

void bg_outbox_fail(BgServer *server, const BgRefusal *why) {
    while (server->outbox.first) {
        BgHeld *held = take_first(&server->outbox);
        refuse_instead(server, held->request, why);
        free(held);
    }
}
