// Orders, as modules show theirs. A queue that is offered at bg_order_queues is listed in the
// `city` view, and `cancel` and `hurry` reach it.
#pragma once

#include "contracts/economy.h"
#include "contracts/queue.h"

typedef struct {
    BgOrderId id;
    const char *kind; // of its queue; the `city` view sets it
    BgTerms terms;
    BgBuildingId building; // of an upgrade
    int32_t level;
    int32_t troop; // of training, or BG_NONE
    int32_t count;
    bool running;
    BgPart more; // of a shape that its module offers at bg_order_members
} BgOrder;

// Adds to `order` what is particular to its kind of row.
typedef void BgOrderDescriber(const void *row, BgOrder *order);

// A module's `list`, for the rows of its queue.
int bg_orders_list(BgRealm *realm, BgQueue queue, BgPlayerId player, BgOrderDescriber *describe,
                   BgOrder *orders);

// The part of a contract that deals with a queue.
typedef struct {
    // Fills up to BG_MAX_QUEUE orders, the running one first, and returns how many.
    int (*list)(BgRealm *realm, BgPlayerId player, BgOrder *orders);
    bool (*has)(BgRealm *realm, BgPlayerId player, BgOrderId order);
    bool (*cancel)(BgRealm *realm, BgPlayerId player, BgOrderId order, BgReceipt *refund);
    bool (*hurry)(BgRealm *realm, BgPlayerId player, BgOrderId order, BgTime *done_at);
} BgOrders;

typedef struct {
    char kind[BG_ITEM_NAME_SIZE];
    const BgOrders *orders;
} BgOrderQueue;

typedef struct {
    const BgShape *shape;
} BgOrderMembers;

BG_EXTENSION_POINT(bg_order_queues, BgOrderQueue);
BG_EXTENSION_POINT(bg_order_members, BgOrderMembers);
