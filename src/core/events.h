// The bus. Events wait until their transaction's work is done, then go first in, first out to
// subscribers in the order that those subscribed. A subscriber that fails has its own writes
// undone and is reported to the host; the others still run. So whatever must hold goes through a
// contract, never through an event.
#pragma once

#include "contracts/happenings.h"

// Returns false after bg_refuse.
typedef bool BgEventHandler(BgRealm *realm, const BgEvent *event, void *context);

typedef struct {
    BgEventKind kind;
    BgEventHandler *handler;
    void *context;
} BgSubscription;

// Returns a number for bg_unsubscribe, or 0 if there is no room. `who` names it in reports.
int bg_subscribe(BgRealm *realm, const char *who, BgSubscription subscription);
void bg_unsubscribe(BgRealm *realm, int number);

void bg_publish(BgRealm *realm, const BgEvent *event);

// Publishes an event of this moment that has no details.
void bg_announce(BgRealm *realm, BgEventKind kind, BgPlayerId player);
