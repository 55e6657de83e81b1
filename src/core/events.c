#include "core/events.h"

#include <string.h>

#include "core/clock.h"
#include "core/internal/state.h"
#include "core/json.h"
#include "core/transaction.h"

// Subscribers that answer each other's events for longer than this are in a loop.
#define MAX_GENERATIONS 12

int bg_subscribe(BgRealm *realm, const char *who, BgSubscription subscription) {
    if (realm->subscriber_count == BG_MAX_SUBSCRIBERS || realm->last_subscriber == INT32_MAX) {
        return 0;
    }
    realm->subscribers[realm->subscriber_count++] =
        (BgSubscriber){subscription, who, ++realm->last_subscriber};
    return realm->last_subscriber;
}

void bg_unsubscribe(BgRealm *realm, int number) {
    for (int i = 0; i < realm->subscriber_count; i++) {
        if (realm->subscribers[i].number == number) {
            memmove(&realm->subscribers[i], &realm->subscribers[i + 1],
                    (size_t)(--realm->subscriber_count - i) * sizeof(BgSubscriber));
            return;
        }
    }
}

void bg_publish(BgRealm *realm, const BgEvent *event) {
    bg_require(realm, realm->depth > 0);
    if (realm->generation > MAX_GENERATIONS) {
        bg_fault(realm, "events keep causing each other");
    }
    if (!BG_RESERVE(realm, realm->events, realm->events.count + 1)) {
        bg_fault(realm, "memory ran out");
    }
    BgQueuedEvent queued = {*event, realm->generation};
    size_t size = event->kind->details->size;
    void *details = size > 0 ? bg_scratch(realm, size) : NULL;
    if (details && event->details) {
        memcpy(details, event->details, size);
    }
    queued.event.details = details;
    realm->events.items[realm->events.count++] = queued;
}

void bg_announce(BgRealm *realm, BgEventKind kind, BgPlayerId player) {
    bg_publish(realm, &(BgEvent){.kind = kind, .at = bg_now(realm), .player = player});
}

void bg_event_json(BgBuffer *out, const BgEvent *event) {
    bg_json_open(out, '{');
    bg_json_key(out, "at");
    bg_json_int(out, event->at);
    if (event->player.n != 0) {
        bg_json_key(out, "player");
        bg_json_int(out, event->player.n);
    }
    bg_json_members(out, event->kind->details, event->details);
    bg_json_close(out, '}');
}

void bg_report_failure(BgRealm *realm, const char *who) {
    if (realm->host.failed) {
        realm->host.failed(realm->host.context, who, &realm->refusal);
    }
}

// Copies, because a handler may make the queue grow and the list of subscribers change.
typedef struct {
    BgSubscriber to;
    BgEvent event;
} Delivery;

static bool deliver(BgRealm *realm, void *context) {
    const Delivery *delivery = context;
    const BgSubscription *subscription = &delivery->to.subscription;
    return subscription->handler(realm, &delivery->event, subscription->context);
}

static const BgSubscriber *subscriber_after(const BgRealm *realm, BgEventKind kind, int number) {
    for (int i = 0; i < realm->subscriber_count; i++) {
        const BgSubscriber *subscriber = &realm->subscribers[i];
        if (subscriber->subscription.kind == kind && subscriber->number > number) {
            return subscriber;
        }
    }
    return NULL;
}

void bg_deliver_events(BgRealm *realm) {
    for (size_t i = 0; i < realm->events.count; i++) {
        BgEventKind kind = realm->events.items[i].event.kind;
        realm->generation = realm->events.items[i].generation + 1;
        for (const BgSubscriber *next = subscriber_after(realm, kind, 0); next;) {
            Delivery delivery = {*next, realm->events.items[i].event};
            if (!bg_transact(realm, deliver, &delivery)) {
                bg_report_failure(realm, delivery.to.who);
            }
            next = subscriber_after(realm, kind, delivery.to.number);
        }
    }
    realm->generation = 0;
}
