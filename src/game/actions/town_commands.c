#include "contracts/army.h"
#include "contracts/forms.h"
#include "contracts/population.h"
#include "contracts/save.h"
#include "contracts/settlement.h"
#include "game/actions/action.h"
#include "game/actions/shapes.h"

static bool build(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgPlacement *placement = arguments;
    return bg_settlement(realm)->build(realm, player, placement->type, placement->corner, result);
}

static bool upgrade(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    return bg_settlement(realm)->upgrade(realm, player, *(const BgBuildingId *)arguments, result);
}

static bool demolish(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    return bg_settlement(realm)->demolish(realm, player, *(const BgBuildingId *)arguments);
}

typedef struct {
    BgBuildingId building;
    BgPoint corner;
} Move;

static const BgField move_fields[] = {{BG_ID(Move, building)}, {BG_POINT(Move, corner)}};
static const BgShape move_shape = BG_SHAPE(Move, move_fields);

static bool move(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    const Move *wanted = arguments;
    return bg_settlement(realm)->move(realm, player, wanted->building, wanted->corner);
}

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

static const BgField crew_fields[] = {{BG_ENUM(BgCrew, job, bg_jobs)}, {BG_COUNT(BgCrew, count)}};
static const BgShape crew_shape = BG_SHAPE(BgCrew, crew_fields);
static BG_BARE(count_shape, int32_t, "count", BG_KIND_INT, .max = INT32_MAX);

static bool set_workers(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgCrew *crew = arguments;
    *(int32_t *)result = bg_population(realm)->set_workers(realm, player, crew->job, crew->count);
    return true;
}

static bool fill_jobs(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    *(int32_t *)result = bg_population(realm)->fill_jobs(realm, player);
    return true;
}

static bool restart(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    (void)result;
    return bg_save(realm)->restart(realm, player);
}

const BgAction bg_town_commands[] = {
    {"build", &bg_placement_shape, &bg_building_id_shape, build},
    {"upgrade", &bg_building_id_shape, &bg_order_id_shape, upgrade},
    {"move", &move_shape, &bg_nothing, move},
    {"demolish", &bg_building_id_shape, &bg_nothing, demolish},
    {"cancel", &bg_order_id_shape, &refund_shape, cancel},
    {"hurry", &bg_order_id_shape, &done_at_shape, hurry},
    {"set_workers", &crew_shape, &count_shape, set_workers},
    {"fill_jobs", &bg_nothing, &count_shape, fill_jobs},
    {"restart", &bg_nothing, &bg_nothing, restart},
    {0},
};
