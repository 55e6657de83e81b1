#include "contracts/orders.h"

BG_DEFINE_EXTENSION_POINT(bg_order_queues);
BG_DEFINE_EXTENSION_POINT(bg_order_members);

int bg_orders_list(BgRealm *realm, BgQueue queue, BgPlayerId player, BgOrderDescriber *describe,
                   BgOrder *orders) {
    int count = 0;
    BG_EACH (BgTerms, terms, realm, queue.orders, player) {
        orders[count] =
            (BgOrder){{bg_id_of(terms)}, .running = count == 0, .terms = *terms, .troop = BG_NONE};
        describe(terms, &orders[count++]);
    }
    return count;
}
