#include "contracts/actions.h"
#include "contracts/army.h"
#include "contracts/settlement.h"
#include "modules/city/actions.h"

// Settlement refuses an order that is in neither queue.
static const BgOrders *queue_with(BgRealm *realm, BgPlayerId player, BgOrderId order) {
    const BgOrders *training = &bg_army(realm)->orders;
    return training->has(realm, player, order) ? training : &bg_settlement(realm)->orders;
}

static const BgField refund_fields[] = {
    {BG_FIELD_AT(BgReceipt, stored, "refunded", BG_KIND_INT), .keys = &bg_resources,
     .sparse = true},
    {BG_GOODS(BgReceipt, lost)},
};
static const BgShape refund_shape = BG_SHAPE(BgReceipt, refund_fields);

static bool cancel(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    BgOrderId order = *(const BgOrderId *)arguments;
    return queue_with(realm, player, order)->cancel(realm, player, order, result);
}

static BG_BARE(done_at_shape, BgTime, "done_at", BG_KIND_INT, .max = BG_NEVER);

static bool hurry(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    BgOrderId order = *(const BgOrderId *)arguments;
    return queue_with(realm, player, order)->hurry(realm, player, order, result);
}

static const BgAction commands[] = {
    {"cancel", &bg_order_id_shape, &refund_shape, cancel},
    {"hurry", &bg_order_id_shape, &done_at_shape, hurry},
};

const BgExtension bg_order_commands[] = {BG_EXTEND(bg_commands, commands), {0}};
