// The bus. Events wait until their transaction's work is done, then go first in, first out to
// subscribers in the order that those subscribed. A subscriber that fails has its own writes
// undone and is reported to the host; the others still run. So whatever must hold goes through a
// contract, never through an event.
#pragma once

#include "core/realm.h"

struct BgEvent {
    BgEventKind kind;
    BgTime at;           // when it happened, which may be before it was noticed
    BgPlayerId player;   // whom it concerns, or BG_REALM
    const void *details; // of the kind's shape; they last until the host has heard the event
};

// As in BG_NEWS(BgTimeNews, event)->from.
#define BG_NEWS(Type, event) ((const Type *)(event)->details)

// An event as a JSON object: `at`, `player` and its details, all of which that player may know.
void bg_event_json(BgBuffer *out, const BgEvent *event);

// Returns false after bg_refuse.
typedef bool BgEventHandler(BgRealm *realm, const BgEvent *event, void *context);

typedef struct {
    BgEventKind kind;
    BgEventHandler *handler;
    void *context;
} BgSubscription;

#define BG_MAX_SUBSCRIBERS 128

// Returns a number for bg_unsubscribe, or 0 if there is no room. `who` names it in reports.
int bg_subscribe(BgRealm *realm, const char *who, BgSubscription subscription);
void bg_unsubscribe(BgRealm *realm, int number);

// Copies the details. With none, they are zeros.
void bg_publish(BgRealm *realm, const BgEvent *event);

// Publishes an event of this moment that has no details.
void bg_announce(BgRealm *realm, BgEventKind kind, BgPlayerId player);
