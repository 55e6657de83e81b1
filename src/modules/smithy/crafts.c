#include "modules/smithy/crafts.h"

#include "contracts/alerts.h"
#include "contracts/effects.h"
#include "contracts/facts.h"
#include "contracts/population.h"
#include "contracts/settlement.h"
#include "modules/smithy/balance.h"

typedef struct {
    BgTerms terms;
    int32_t craft;
    int32_t level; // that it will have
    int32_t smiths;
} Order;

static const BgField fields[] = {
    {BG_STRUCT(Order, terms, bg_terms_shape), .flat = true},
    {BG_ENUM(Order, craft, bg_crafts)},
    {BG_LEVEL(Order, level)},
    {BG_INT(Order, smiths, 0, BG_MAX_PEOPLE)},
};
static const BgShape shape = BG_SHAPE(Order, fields);

BG_BARE(bg_craft_shape, int32_t, "craft", BG_KIND_ENUM, .names = &bg_crafts);

static BgTimerHandler finish;

const BgTable bg_craft_orders_table = {43,   "orders",    &shape, BG_MANY_PER_PLAYER,
                                       true, BG_ORDER_IDS};
const BgTable bg_craft_timers = BG_TIMERS(44, "order_timers", finish, .foreseeable = true);

static const BgQueue queue = {&bg_craft_orders_table, &bg_craft_timers};

static int32_t level_of(BgRealm *realm, BgPlayerId player, int32_t craft) {
    return bg_effects(realm)->level(realm, player, bg_crafts.names[craft], (BgMarchId){0});
}

static BgCraftTerms next_of(BgRealm *realm, BgPlayerId player, int32_t craft) {
    const BgCraftRule *rule = bg_craft_rule(bg_balance(realm), craft);
    int32_t known = level_of(realm, player, craft);
    if (known >= rule->levels) {
        return (BgCraftTerms){0};
    }
    BgCraftTerms next = {
        .level = known + 1,
        .seconds = bg_with_effects_up(realm, player, BG_STAT_CRAFT_TIME, BG_NONE,
                                      bg_compound(rule->seconds, rule->time_growth, known)),
        .smiths = rule->smiths * (known + 1),
        .smithy_level = rule->smithy_level + known * rule->smithy_step,
    };
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        next.price.of[resource] =
            (int32_t)bg_compound(rule->price.of[resource], rule->price_growth, known);
    }
    return next;
}

// The Smithy keeps the crew of its largest order, so that none can lack hands when its turn comes.
static int32_t crew_needed(BgRealm *realm, BgPlayerId player) {
    int32_t smiths = 0;
    BG_SCAN (Order, order, realm, &bg_craft_orders_table, player) {
        smiths = (int32_t)bg_max(smiths, order->smiths);
    }
    return smiths;
}

static bool queue_changed(BgRealm *realm, BgPlayerId player) {
    bg_announce(realm, BG_ORDERS_CHANGED, player);
    return bg_population(realm)->set_smiths(realm, player, crew_needed(realm, player));
}

static bool finish(BgRealm *realm, BgPlayerId player, int64_t id) {
    bg_population(realm)->catch_up(realm, player);
    const Order *order = bg_queue_take(realm, queue, player, (BgOrderId){id});
    if (!order) {
        return false;
    }
    BgCraftNews news = {order->craft, order->level};
    bg_effects(realm)->set(realm, player, (BgSourceState){bg_crafts.names[news.craft], news.level});
    bg_publish(realm, &(BgEvent){BG_CRAFT_LEARNED, bg_now(realm), player, &news});
    bg_alert_if_idle(realm, queue, player, BG_SMITHS_IDLE);
    return queue_changed(realm, player);
}

static const Order *order_of(BgRealm *realm, BgPlayerId player, int32_t craft) {
    BG_SCAN (Order, order, realm, &bg_craft_orders_table, player) {
        if (order->craft == craft) {
            return order;
        }
    }
    return NULL;
}

// Only the Smithy as it stands counts. Its upgrade neither stops a craft nor waits for one.
static bool smithy_allows(BgRealm *realm, BgPlayerId player, int32_t craft, BgCraftTerms next) {
    if (bg_settlement(realm)->building_level(realm, player, BG_SMITHY) >= next.smithy_level) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_SMITHY_TOO_LOW,
                   "Level %d of %s needs a Smithy of level %d.", next.level, bg_crafts.names[craft],
                   next.smithy_level);
    bg_facts(bg_refusal(realm))->smithy_level = next.smithy_level;
    return false;
}

bool bg_can_craft(BgRealm *realm, BgPlayerId player, int32_t craft) {
    BgCraftTerms next = next_of(realm, player, craft);
    const char *name = bg_crafts.names[craft];
    if (order_of(realm, player, craft)) {
        return bg_refuse(realm, BG_CRAFT_ORDERED, "The craft %s already has an order.", name);
    }
    if (next.level == 0) {
        return bg_refuse(realm, BG_CRAFT_MASTERED, "The craft %s has no further level.", name);
    }
    return smithy_allows(realm, player, craft, next) &&
           bg_queue_has_room(realm, queue, player, bg_craft_queue_length(bg_balance(realm))) &&
           bg_economy(realm)->can_afford(realm, player, next.price) &&
           bg_population(realm)->can_have_smiths(realm, player, next.smiths);
}

bool bg_order_craft(BgRealm *realm, BgPlayerId player, int32_t craft, BgOrderId *order) {
    BgCraftTerms next = next_of(realm, player, craft);
    if (!bg_can_craft(realm, player, craft) || !bg_economy(realm)->pay(realm, player, next.price)) {
        return false;
    }
    Order row = {{.paid = next.price}, craft, next.level, next.smiths};
    *order = bg_queue_add(realm, queue, player, &row, next.seconds);
    return queue_changed(realm, player);
}

static void describe(const void *row, BgOrder *order) {
    const Order *stored = row;
    order->level = stored->level;
    order->more = (BgPart){&bg_craft_shape, &stored->craft};
}

static int list(BgRealm *realm, BgPlayerId player, BgOrder *orders) {
    return bg_orders_list(realm, queue, player, describe, orders);
}

static bool has(BgRealm *realm, BgPlayerId player, BgOrderId order) {
    return bg_get(realm, &bg_craft_orders_table, player, order.n) != NULL;
}

static bool cancel(BgRealm *realm, BgPlayerId player, BgOrderId id, BgReceipt *refund) {
    const Order *order = bg_queue_take(realm, queue, player, id);
    if (!order) {
        return false;
    }
    *refund = bg_economy(realm)->add(realm, player, order->terms.paid);
    return queue_changed(realm, player);
}

static bool hurry(BgRealm *realm, BgPlayerId player, BgOrderId order, BgTime *done_at) {
    bg_announce(realm, BG_ORDERS_CHANGED, player);
    return bg_queue_shorten(realm, queue, player, order, bg_constants(realm)->hurry_seconds,
                            done_at) &&
           bg_economy(realm)->pay_for_hurry(realm, player);
}

const BgSmithy bg_smithy_contract = {level_of, next_of, {list, has, cancel, hurry}};

// Smiths whose orders are gone are idle, and orders whose smiths are gone get others.
bool bg_crafts_mend(BgRealm *realm, BgPlayerId player) {
    const BgPopulation *population = bg_population(realm);
    if (population->smiths(realm, player) == crew_needed(realm, player)) {
        return true;
    }
    population->catch_up(realm, player);
    return population->set_smiths(realm, player, crew_needed(realm, player));
}

bool bg_crafts_check(BgRealm *realm, BgPlayerId owner) {
    BG_EACH (Order, order, realm, &bg_craft_orders_table, owner) {
        if (order_of(realm, owner, order->craft) != order ||
            order->level <= level_of(realm, owner, order->craft)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE,
                             "Order %lld is for a craft that is ordered or learned already.",
                             (long long)bg_id_of(order));
        }
    }
    if (owner.n != 0 && bg_population(realm)->smiths(realm, owner) != crew_needed(realm, owner)) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "Its smiths are not those of its orders.");
    }
    return bg_queue_check(realm, queue, owner);
}
