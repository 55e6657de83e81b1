#include "contracts/orders.h"
#include "contracts/actions.h"
#include "modules/city/actions.h"

// NULL after a refusal.
static const BgOrders *queue_with(BgRealm *realm, BgPlayerId player, BgOrderId order) {
    BG_EACH_EXTENSION (realm, bg_order_queues, queue) {
        if (queue->orders->has(realm, player, order)) {
            return queue->orders;
        }
    }
    bg_refusal_set(bg_refusal(realm), BG_UNKNOWN_ORDER, "This city has no order %lld.",
                   (long long)order.n);
    return NULL;
}

static const BgField refund_fields[] = {
    {BG_FIELD_AT(BgReceipt, stored, "refunded", BG_KIND_INT), .keys = &bg_resources,
     .sparse = true},
    {BG_GOODS(BgReceipt, lost)},
};
static const BgShape refund_shape = BG_SHAPE(BgReceipt, refund_fields);

static bool cancel(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    BgOrderId order = *(const BgOrderId *)arguments;
    const BgOrders *queue = queue_with(realm, player, order);
    return queue && queue->cancel(realm, player, order, result);
}

static BG_BARE(done_at_shape, BgTime, "done_at", BG_KIND_INT, .max = BG_NEVER);

static bool hurry(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    BgOrderId order = *(const BgOrderId *)arguments;
    const BgOrders *queue = queue_with(realm, player, order);
    return queue && queue->hurry(realm, player, order, result);
}

static const BgAction commands[] = {
    {"cancel", &bg_order_id_shape, &refund_shape, cancel,
     .about = "Cancels an order and refunds what was paid, up to the caps."},
    {"hurry", &bg_order_id_shape, &done_at_shape, hurry,
     .about = "Spends crystals to shorten a running order. Hurried. An order with no time left has "
              "ended."},
};

const BgExtension bg_order_commands[] = {BG_EXTEND(bg_commands, commands), {0}};
