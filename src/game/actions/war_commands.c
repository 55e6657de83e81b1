#include "contracts/army.h"
#include "contracts/world.h"
#include "game/actions/action.h"
#include "game/actions/levy_plan.h"
#include "game/actions/shapes.h"

static bool dismiss(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    const BgLevy *levy = arguments;
    return bg_army(realm)->dismiss(realm, player, levy->troop, levy->count);
}

static const BgField garrison_fields[] = {
    {BG_ENUM(BgLevy, troop, bg_troop_types)},
    {BG_INT(BgLevy, count, 0, BG_MAX_SOLDIERS)},
};
static const BgShape garrison_shape = BG_SHAPE(BgLevy, garrison_fields);

static bool set_garrison(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    const BgLevy *levy = arguments;
    return bg_army(realm)->set_garrison(realm, player, levy->troop, levy->count);
}

static const BgField plan_fields[] = {
    {BG_ENUM(BgMarchPlan, mission, bg_missions)},
    {BG_POINT(BgMarchPlan, tile)},
    {BG_TROOPS(BgMarchPlan, troops)},
    {BG_GOODS(BgMarchPlan, cargo), .optional = true},
};
static const BgShape plan_shape = BG_SHAPE(BgMarchPlan, plan_fields);
static BG_BARE(march_id_shape, BgMarchId, "march", BG_KIND_INT, .min = 1, .max = BG_MAX_ID);

static bool march(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    return bg_world(realm)->start_march(realm, player, arguments, result);
}

static bool recall(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    return bg_world(realm)->recall(realm, player, *(const BgMarchId *)arguments);
}

const BgAction bg_war_commands[] = {
    {"train", &bg_levy_request_shape, &bg_order_id_shape, bg_order_levy},
    {"dismiss", &bg_levy_shape, &bg_nothing, dismiss},
    {"set_garrison", &garrison_shape, &bg_nothing, set_garrison},
    {"march", &plan_shape, &march_id_shape, march},
    {"recall", &march_id_shape, &bg_nothing, recall},
    {0},
};
