#include "library/event_queue.h"

#include <stdio.h>
#include <string.h>

#include "core/clock.h"
#include "core/events.h"
#include "core/json.h"
#include "core/players.h"

// Waits until half is taken, so that each byte is moved once on average.
static void forget_taken(BgEventQueue *queue) {
    BgBuffer *entries = &queue->entries;
    if (queue->taken > 0 && queue->taken >= entries->size / 2) {
        entries->size -= queue->taken;
        memmove(entries->bytes, entries->bytes + queue->taken, entries->size);
        queue->taken = 0;
    }
}

// Adds the event whose text is in the queue's `json`.
static void add(BgEventQueue *queue, BogatyriEvent event) {
    BgBuffer *entries = &queue->entries;
    forget_taken(queue);
    bg_buffer_add(entries, &event, sizeof event);
    bg_buffer_add(entries, bg_buffer_text(&queue->json), queue->json.size + 1);
    if (queue->json.failed || entries->failed || entries->size - queue->taken > queue->room) {
        bg_buffer_clear(entries);
        queue->taken = 0;
        queue->dropped = true;
        queue->dropped_at = bg_now(queue->game);
    }
    bg_buffer_clear(&queue->json);
}

static void happened(void *context, const BgEvent *event) {
    BgEventQueue *queue = context;
    const BgPlayer *player = event->player.n != 0 ? bg_player(queue->game, event->player) : NULL;
    if (!player || !player->bot) {
        bg_event_json(&queue->json, event);
        add(queue, (BogatyriEvent){event->kind->name, .at = event->at, .player = event->player.n});
    }
}

static void failed(void *context, const char *who, const BgRefusal *why) {
    BgEventQueue *queue = context;
    BgBuffer *json = &queue->json;
    bg_json_open(json, '{');
    bg_json_key(json, "at");
    bg_json_int(json, bg_now(queue->game));
    bg_json_key(json, "who");
    bg_json_text(json, who);
    bg_json_members(json, &bg_refusal_shape, why);
    bg_json_close(json, '}');
    add(queue, (BogatyriEvent){"rule_failed", .at = bg_now(queue->game)});
}

void bg_event_queue_attach(BgEventQueue *queue, BgRealm *game, size_t room) {
    queue->game = game;
    queue->room = room;
    if (room > 0) {
        bg_set_host(game, (BgHost){queue, happened, failed});
    }
}

bool bg_event_queue_take(BgEventQueue *queue, BogatyriEvent *event) {
    if (queue->dropped) {
        queue->dropped = false;
        snprintf(queue->dropped_json, sizeof queue->dropped_json, "{\"at\":%lld}",
                 (long long)queue->dropped_at);
        *event = (BogatyriEvent){"events_dropped", queue->dropped_json, queue->dropped_at};
        return true;
    }
    if (queue->taken == queue->entries.size) {
        return false;
    }
    const char *entry = queue->entries.bytes + queue->taken;
    memcpy(event, entry, sizeof *event);
    event->json = entry + sizeof *event;
    queue->taken += sizeof *event + strlen(event->json) + 1;
    return true;
}

void bg_event_queue_free(BgEventQueue *queue) {
    bg_buffer_free(&queue->entries);
    bg_buffer_free(&queue->json);
}
