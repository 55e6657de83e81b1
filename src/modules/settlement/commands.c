#include "contracts/actions.h"
#include "contracts/settlement.h"
#include "modules/settlement/actions.h"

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

typedef struct {
    BgBuildingId building;
    int32_t level;
} Level;

static const BgField level_fields[] = {{BG_ID(Level, building)}, {BG_LEVEL(Level, level)}};
static const BgShape level_shape = BG_SHAPE(Level, level_fields);

static bool set_level(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    const Level *wanted = arguments;
    return bg_settlement(realm)->set_level(realm, player, wanted->building, wanted->level);
}

static const BgAction commands[] = {
    {"build", &bg_placement_shape, &bg_building_id_shape, build,
     .about = "Pays for a building and places it at once."},
    {"upgrade", &bg_building_id_shape, &bg_order_id_shape, upgrade,
     .about = "Pays for a building's next level and queues the order."},
    {"move", &move_shape, &bg_nothing, move, .about = "Moves a building, free of charge."},
    {"demolish", &bg_building_id_shape, &bg_nothing, demolish,
     .about = "Removes a building, with no refund."},
    {"dev_set_level", &level_shape, &bg_nothing, set_level, .dev = true,
     .about = "With `--dev`. Sets a building's level; its order, if any, is cancelled."},
};

const BgExtension bg_building_commands[] = {BG_EXTEND(bg_commands, commands), {0}};
