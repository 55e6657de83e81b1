#include "contracts/queue.h"

#include "contracts/facts.h"
#include "core/fixed.h"
#include "core/realm.h"
#include "core/refusal.h"

static const BgField terms_fields[] = {
    {BG_TIME(BgTerms, starts_at)},
    {BG_TIME(BgTerms, done_at)},
    {BG_GOODS(BgTerms, paid)},
};
const BgShape bg_terms_shape = BG_SHAPE(BgTerms, terms_fields);

static void start_timer(BgRealm *realm, BgQueue queue, const BgTerms *order) {
    bg_schedule(realm, queue.timers, bg_owner_of(order), bg_max(order->done_at, bg_now(realm)),
                bg_id_of(order));
}

bool bg_queue_has_room(BgRealm *realm, BgQueue queue, BgPlayerId player, int32_t limit) {
    if (bg_count(realm, queue.orders, player) < limit) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_QUEUE_FULL, "The queue is full: it holds %d orders.",
                   limit);
    bg_facts(bg_refusal(realm))->limit = limit;
    return false;
}

BgOrderId bg_queue_add(BgRealm *realm, BgQueue queue, BgPlayerId player, void *row,
                       BgTime seconds) {
    const BgTerms *last = bg_last(realm, queue.orders, player);
    BgTerms *terms = row;
    terms->starts_at = last ? last->done_at : bg_now(realm);
    terms->done_at = terms->starts_at + seconds;
    BgOrderId id = {bg_next_id(realm, BG_ORDER_IDS)};
    const BgTerms *order = bg_put(realm, queue.orders, player, id.n, row);
    if (!last) {
        start_timer(realm, queue, order);
    }
    return id;
}

static const void *find(BgRealm *realm, BgQueue queue, BgPlayerId player, BgOrderId order) {
    const void *row = bg_get(realm, queue.orders, player, order.n);
    if (!row) {
        bg_refusal_set(bg_refusal(realm), BG_UNKNOWN_ORDER, "This city has no order %lld.",
                       (long long)order.n);
    }
    return row;
}

// Lines up the orders behind `order`, the first of them starting at `from`.
static void line_up_behind(BgRealm *realm, const BgTerms *order, BgTime from) {
    for (order = bg_next(realm, order); order; order = bg_next(realm, order)) {
        BgTerms *terms = bg_edit(realm, order);
        terms->done_at += from - terms->starts_at;
        terms->starts_at = from;
        from = terms->done_at;
    }
}

const void *bg_queue_take(BgRealm *realm, BgQueue queue, BgPlayerId player, BgOrderId id) {
    const void *order = find(realm, queue, player, id);
    if (!order) {
        return NULL;
    }
    const BgTerms *before = bg_previous(realm, order);
    line_up_behind(realm, order, before ? before->done_at : bg_now(realm));
    bg_unschedule(realm, queue.timers, player, id.n);
    bg_delete(realm, order);
    const BgTerms *next = bg_next(realm, order);
    if (!before && next) {
        start_timer(realm, queue, next);
    }
    return order;
}

bool bg_queue_shorten(BgRealm *realm, BgQueue queue, BgPlayerId player, BgOrderId id,
                      BgTime seconds, BgTime *done_at) {
    const void *order = find(realm, queue, player, id);
    if (!order) {
        return false;
    }
    if (bg_previous(realm, order)) {
        return bg_refuse(realm, BG_ORDER_NOT_RUNNING, "Order %lld is still waiting for its turn.",
                         (long long)id.n);
    }
    BgTerms *terms = bg_edit(realm, order);
    *done_at = terms->done_at = bg_max(terms->done_at - seconds, bg_now(realm));
    bg_unschedule(realm, queue.timers, player, id.n);
    if (*done_at == bg_now(realm)) {
        return queue.timers->fire(realm, player, id.n);
    }
    line_up_behind(realm, order, *done_at);
    start_timer(realm, queue, order);
    return true;
}

bool bg_queue_check(BgRealm *realm, BgQueue queue, BgPlayerId player) {
    if (!bg_queue_has_room(realm, queue, player, BG_MAX_QUEUE + 1)) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "A queue holds at most %d orders.", BG_MAX_QUEUE);
    }
    const BgTerms *first = bg_first(realm, queue.orders, player);
    if (bg_count(realm, queue.timers, player) != (first != NULL) ||
        (first && !bg_timer_for(realm, queue.timers, player, bg_id_of(first)))) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "%s and %s do not match.", queue.orders->name,
                         queue.timers->name);
    }
    const BgTerms *before = NULL;
    BG_EACH (BgTerms, order, realm, queue.orders, player) {
        if (order->done_at < order->starts_at || (before && order->starts_at != before->done_at)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "The times of order %lld are out of turn.",
                             (long long)bg_id_of(order));
        }
        before = order;
    }
    return true;
}

BG_DEFINE_NAMES(bg_queue_names, BG_QUEUE_NAMES);
