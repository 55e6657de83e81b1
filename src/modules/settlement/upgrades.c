#include "modules/settlement/upgrades.h"

#include "contracts/alerts.h"
#include "contracts/facts.h"
#include "contracts/population.h"
#include "modules/settlement/blueprints.h"
#include "modules/settlement/buildings.h"

typedef struct {
    BgTerms terms;
    BgBuildingId building;
    int32_t level; // that it will have
} Upgrade;

static const BgField fields[] = {
    {BG_STRUCT(Upgrade, terms, bg_terms_shape), .flat = true},
    {BG_ID(Upgrade, building)},
    {BG_LEVEL(Upgrade, level)},
};
static const BgShape shape = BG_SHAPE(Upgrade, fields);

static bool finish(BgRealm *realm, BgPlayerId player, int64_t order);

const BgTable bg_upgrades_table = {31, "upgrades", &shape, BG_MANY_PER_PLAYER, true, BG_ORDER_IDS};
const BgTable bg_upgrade_timers = BG_TIMERS(32, "upgrade_timers", finish, .foreseeable = true);

static const BgQueue queue = {&bg_upgrades_table, &bg_upgrade_timers};

static bool finish(BgRealm *realm, BgPlayerId player, int64_t order) {
    bg_population(realm)->catch_up(realm, player);
    const Upgrade *upgrade = bg_queue_take(realm, queue, player, (BgOrderId){order});
    const BgBuilding *building = upgrade ? bg_building(realm, player, upgrade->building) : NULL;
    if (!building) {
        return false;
    }
    bg_change_level(realm, building, upgrade->level);
    bg_alert_if_idle(realm, queue, player, BG_BUILDERS_IDLE);
    bg_announce(realm, BG_ORDERS_CHANGED, player);
    return true;
}

static const Upgrade *order_of(BgRealm *realm, const BgBuilding *building) {
    BG_EACH (Upgrade, upgrade, realm, &bg_upgrades_table, bg_owner_of(building)) {
        if (upgrade->building.n == bg_id_of(building)) {
            return upgrade;
        }
    }
    return NULL;
}

bool bg_has_no_order(BgRealm *realm, const BgBuilding *building) {
    return !order_of(realm, building) ||
           bg_refuse(realm, BG_HAS_ORDER, "This %s already has an order.",
                     bg_building_types.names[building->type]);
}

static bool may_rise(BgRealm *realm, BgPlayerId player, const BgBuilding *building) {
    const char *name = bg_building_types.names[building->type];
    int32_t next = building->level + 1;
    if (next > BG_MAX_LEVEL) {
        return bg_refuse(realm, BG_AT_MAX_LEVEL, "This %s is at the highest level.", name);
    }
    if (building->type != BG_TOWN_HALL && next > bg_town_hall_level(realm, player)) {
        bg_refusal_set(bg_refusal(realm), BG_TOWN_HALL_TOO_LOW,
                       "A %s of level %d needs Town Hall level %d.", name, next, next);
        bg_facts(bg_refusal(realm))->town_hall_level = next;
        return false;
    }
    return true;
}

bool bg_can_upgrade(BgRealm *realm, BgPlayerId player, BgBuildingId building) {
    const BgBuilding *standing = bg_building(realm, player, building);
    if (!standing || !bg_has_no_order(realm, standing) || !may_rise(realm, player, standing)) {
        return false;
    }
    BgGoods price = bg_blueprint(realm, player, standing->type, standing->level + 1).price;
    return bg_queue_has_room(realm, queue, player, bg_constants(realm)->upgrade_queue) &&
           bg_economy(realm)->can_afford(realm, player, price);
}

bool bg_upgrade(BgRealm *realm, BgPlayerId player, BgBuildingId building, BgOrderId *order) {
    if (!bg_can_upgrade(realm, player, building)) {
        return false;
    }
    const BgBuilding *standing = bg_building(realm, player, building);
    BgBlueprint next = bg_blueprint(realm, player, standing->type, standing->level + 1);
    if (!bg_economy(realm)->pay(realm, player, next.price)) {
        return false;
    }
    Upgrade upgrade = {{.paid = next.price}, building, standing->level + 1};
    *order = bg_queue_add(realm, queue, player, &upgrade, next.seconds);
    bg_announce(realm, BG_ORDERS_CHANGED, player);
    return true;
}

bool bg_set_level(BgRealm *realm, BgPlayerId player, BgBuildingId building, int32_t level) {
    bg_require(realm, level >= 1 && level <= BG_MAX_LEVEL);
    const BgBuilding *standing = bg_building(realm, player, building);
    if (!standing) {
        return false;
    }
    bg_change_level(realm, standing, level);
    const Upgrade *upgrade = order_of(realm, standing);
    return !upgrade ||
           bg_upgrades_cancel(realm, player, (BgOrderId){bg_id_of(upgrade)}, &(BgReceipt){0});
}

static void describe(const void *row, BgOrder *order) {
    const Upgrade *upgrade = row;
    order->building = upgrade->building;
    order->level = upgrade->level;
}

int bg_upgrades_list(BgRealm *realm, BgPlayerId player, BgOrder *orders) {
    return bg_orders_list(realm, queue, player, describe, orders);
}

bool bg_upgrades_has(BgRealm *realm, BgPlayerId player, BgOrderId order) {
    return bg_get(realm, &bg_upgrades_table, player, order.n) != NULL;
}

bool bg_upgrades_cancel(BgRealm *realm, BgPlayerId player, BgOrderId order, BgReceipt *refund) {
    const Upgrade *upgrade = bg_queue_take(realm, queue, player, order);
    if (!upgrade) {
        return false;
    }
    *refund = bg_economy(realm)->add(realm, player, upgrade->terms.paid);
    bg_announce(realm, BG_ORDERS_CHANGED, player);
    return true;
}

bool bg_upgrades_hurry(BgRealm *realm, BgPlayerId player, BgOrderId order, BgTime *done_at) {
    const BgConstants *constants = bg_constants(realm);
    bg_announce(realm, BG_ORDERS_CHANGED, player);
    return bg_queue_shorten(realm, queue, player, order, constants->hurry_seconds, done_at) &&
           bg_economy(realm)->pay_for_hurry(realm, player);
}

bool bg_upgrades_check(BgRealm *realm, BgPlayerId player) {
    BG_EACH (Upgrade, upgrade, realm, &bg_upgrades_table, player) {
        const BgBuilding *building = bg_building(realm, player, upgrade->building);
        if (!building || building->level + 1 != upgrade->level ||
            order_of(realm, building) != upgrade) {
            return bg_refuse(realm, BG_DAMAGED_SAVE,
                             "Order %lld is not for the next level of a building.",
                             (long long)bg_id_of(upgrade));
        }
    }
    return bg_queue_check(realm, queue, player);
}
