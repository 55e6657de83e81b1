// A player's orders that run one after another. Only the running one has a timer, whose subject
// is the order's id.
#pragma once

#include "contracts/words.h"
#include "core/clock.h"
#include "core/registry.h"

// No queue is longer.
#define BG_MAX_QUEUE 20

// The first member of every order's row.
typedef struct {
    BgTime starts_at;
    BgTime done_at;
    BgGoods paid;
} BgTerms;

extern const BgShape bg_terms_shape;

typedef struct {
    const BgTable *orders; // numbered by BG_ORDER_IDS
    const BgTable *timers;
} BgQueue;

// Refuses if the player has `limit` orders.
bool bg_queue_has_room(BgRealm *realm, BgQueue queue, BgPlayerId player, int32_t limit);

// Sets the times in `row` and puts it last.
BgOrderId bg_queue_add(BgRealm *realm, BgQueue queue, BgPlayerId player, void *row, BgTime seconds);

// Deletes an order, ended or not, and returns it; or NULL after a refusal. Those behind it move up.
const void *bg_queue_take(BgRealm *realm, BgQueue queue, BgPlayerId player, BgOrderId id);

// Refuses an order that is unknown or waits. One that is left with no time ends at once.
bool bg_queue_shorten(BgRealm *realm, BgQueue queue, BgPlayerId player, BgOrderId id,
                      BgTime seconds, BgTime *done_at);

// Refuses unless each order follows the one before and the first has the only timer.
bool bg_queue_check(BgRealm *realm, BgQueue queue, BgPlayerId player);

#define BG_QUEUE_NAMES(X) \
    X(CODE, BG_QUEUE_FULL, "queue_full", 409) \
    X(CODE, BG_ORDER_NOT_RUNNING, "order_not_running", 409) \
    X(CODE, BG_UNKNOWN_ORDER, "unknown_order", 404) \
    X(EVENT, BG_ORDERS_CHANGED, "orders_changed", bg_nothing) \
    X(COUNTER, BG_ORDER_IDS, "order", 3)
BG_DECLARE_NAMES(bg_queue_names, BG_QUEUE_NAMES);
