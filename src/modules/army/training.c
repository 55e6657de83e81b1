#include "modules/army/training.h"

#include "contracts/alerts.h"
#include "contracts/effects.h"
#include "contracts/facts.h"
#include "contracts/population.h"
#include "contracts/settlement.h"
#include "contracts/world.h"
#include "modules/army/ranks.h"

typedef struct {
    BgTerms terms;
    BgTroop troop;
    int32_t count;
    int32_t people; // taken from the civilians
} Training;

static const BgField fields[] = {
    {BG_STRUCT(Training, terms, bg_terms_shape), .flat = true},
    {BG_ENUM(Training, troop, bg_troop_types)},
    {BG_INT(Training, count, 1, BG_MAX_SOLDIERS)},
    {BG_INT(Training, people, 1, BG_MAX_PEOPLE)},
};
static const BgShape shape = BG_SHAPE(Training, fields);

static bool finish(BgRealm *realm, BgPlayerId player, int64_t order);

const BgTable bg_training_table = {51, "training", &shape, BG_MANY_PER_PLAYER, true, BG_ORDER_IDS};
const BgTable bg_training_timers = BG_TIMERS(52, "training_timers", finish, .foreseeable = true);

static const BgQueue queue = {&bg_training_table, &bg_training_timers};

static bool finish(BgRealm *realm, BgPlayerId player, int64_t order) {
    bg_population(realm)->catch_up(realm, player);
    const Training *training = bg_queue_take(realm, queue, player, (BgOrderId){order});
    if (!training) {
        return false;
    }
    BgRanks *ranks = bg_ranks_edit(realm, player);
    ranks->free.of[training->troop] += training->count;
    bg_accrue(&ranks->totals.trained[training->troop], training->count);
    bg_population(realm)->recruits_trained(realm, player, training->people);
    bg_alert_if_idle(realm, queue, player, BG_BARRACKS_IDLE);
    bg_announce(realm, BG_ORDERS_CHANGED, player);
    return true;
}

int32_t bg_training_soldiers(BgRealm *realm, BgPlayerId player) {
    int32_t soldiers = 0;
    BG_EACH (Training, training, realm, &bg_training_table, player) {
        soldiers += training->count;
    }
    return soldiers;
}

int32_t bg_training_people(BgRealm *realm, BgPlayerId player) {
    int64_t people = 0;
    BG_EACH (Training, training, realm, &bg_training_table, player) {
        people += training->people;
    }
    return (int32_t)bg_min(people, INT32_MAX);
}

BgDrill bg_drill_at(BgRealm *realm, int32_t barracks_level) {
    BgDrill drill = {0,
                     bg_constants(realm)->training_cut_per_level * bg_max(barracks_level - 1, 0)};
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        drill.trains |= (bg_balance(realm)->troops[troop].barracks_level <= barracks_level)
                        << troop;
    }
    return drill;
}

static BgDrill drill_of(BgRealm *realm, BgPlayerId player) {
    return bg_drill_at(realm, bg_settlement(realm)->building_level(realm, player, BG_BARRACKS));
}

BgTrainingCost bg_training_cost(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t count) {
    const BgTroopRule *rule = &bg_balance(realm)->troops[troop];
    BgFixed cut = drill_of(realm, player).cut;
    BgTime seconds = bg_scale_up((int64_t)count * rule->training_seconds, BG_ONE - cut);
    BgTrainingCost cost = {
        .seconds = bg_with_effects_up(realm, player, BG_STAT_TRAINING_TIME, troop, seconds)};
    BgFixed factor = bg_effect_factor(realm, player, BG_STAT_TRAINING_PRICE, troop);
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        // Past any stock, so that a price that is cut short is still refused.
        cost.price.of[resource] =
            (int32_t)bg_min(count * bg_scale_up(rule->price.of[resource], factor), INT32_MAX);
    }
    return cost;
}

static bool barracks_allow(BgRealm *realm, BgPlayerId player, BgTroop troop) {
    if (drill_of(realm, player).trains >> troop & 1) {
        return true;
    }
    int32_t needed = bg_balance(realm)->troops[troop].barracks_level;
    bg_refusal_set(bg_refusal(realm), BG_BARRACKS_TOO_LOW,
                   "Training %s needs Barracks of level %d.", bg_troop_types.names[troop], needed);
    bg_facts(bg_refusal(realm))->barracks_level = needed;
    return false;
}

bool bg_train(BgRealm *realm, BgPlayerId player, BgTroop troop, int32_t count, BgOrderId *order) {
    bg_require(realm, count > 0);
    BgTrainingCost cost = bg_training_cost(realm, player, troop, count);
    Training training = {{.paid = cost.price}, troop, count};
    if (!barracks_allow(realm, player, troop) ||
        !bg_queue_has_room(realm, queue, player, bg_constants(realm)->training_queue) ||
        !bg_population(realm)->try_recruit(realm, player, count, &training.people) ||
        !bg_ranks_have_room(realm, player, count) ||
        !bg_economy(realm)->pay(realm, player, cost.price)) {
        return false;
    }
    *order = bg_queue_add(realm, queue, player, &training, cost.seconds);
    bg_announce(realm, BG_ORDERS_CHANGED, player);
    return true;
}

static void describe(const void *row, BgOrder *order) {
    const Training *training = row;
    order->troop = training->troop;
    order->count = training->count;
}

int bg_training_list(BgRealm *realm, BgPlayerId player, BgOrder *orders) {
    return bg_orders_list(realm, queue, player, describe, orders);
}

bool bg_training_has(BgRealm *realm, BgPlayerId player, BgOrderId order) {
    return bg_get(realm, &bg_training_table, player, order.n) != NULL;
}

bool bg_training_cancel(BgRealm *realm, BgPlayerId player, BgOrderId order, BgReceipt *refund) {
    const Training *training = bg_queue_take(realm, queue, player, order);
    if (!training) {
        return false;
    }
    bg_population(realm)->recruits_released(realm, player, training->people);
    *refund = bg_economy(realm)->add(realm, player, training->terms.paid);
    bg_announce(realm, BG_ORDERS_CHANGED, player);
    return true;
}

// The realm's own raids give a day's warning, so that a city can get ready for them.
static bool is_at_peace(BgRealm *realm, BgPlayerId player) {
    BgList incoming = bg_world(realm)->incoming(realm, player);
    BgTime last = 0;
    for (int32_t i = 0; i < incoming.count; i++) {
        const BgIncoming *army = (const BgIncoming *)incoming.items + i;
        if (army->mission == BG_ATTACK && army->player.n != 0) {
            last = bg_max(last, army->arrives_at);
        }
    }
    if (last == 0) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_UNDER_ATTACK,
                   "Training cannot be hurried while another city's attack is on the road.");
    bg_facts(bg_refusal(realm))->available_at = last;
    return false;
}

bool bg_training_hurry(BgRealm *realm, BgPlayerId player, BgOrderId order, BgTime *done_at) {
    const BgConstants *constants = bg_constants(realm);
    bg_announce(realm, BG_ORDERS_CHANGED, player);
    return is_at_peace(realm, player) &&
           bg_queue_shorten(realm, queue, player, order, constants->hurry_seconds, done_at) &&
           bg_economy(realm)->pay_for_hurry(realm, player);
}

bool bg_training_check(BgRealm *realm, BgPlayerId player) {
    return bg_queue_check(realm, queue, player);
}
