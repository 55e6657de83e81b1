#include "contracts/army.h"
#include "contracts/settlement.h"
#include "game/actions/action.h"
#include "game/actions/shapes.h"

static BG_BARE(seconds_shape, BgTime, "seconds", BG_KIND_INT, .max = 30 * BG_DAY);
static BG_BARE(now_shape, BgTime, "now", BG_KIND_INT, .max = BG_NEVER);

static bool advance(BgRealm *realm, const void *arguments) {
    return bg_advance(realm, bg_now(realm) + *(const BgTime *)arguments);
}

static bool tell_time(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)player;
    (void)arguments;
    *(BgTime *)result = bg_now(realm);
    return true;
}

static BG_BARE(amounts_shape, BgGoods, "amounts", BG_KIND_INT, .max = INT32_MAX,
               .keys = &bg_resources, .sparse = true, .flat = true, .absent = BG_NONE);

static bool set_resources(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    const BgGoods *amounts = arguments;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        if (amounts->of[resource] != BG_NONE) {
            bg_economy(realm)->set(realm, player, resource, amounts->of[resource]);
        }
    }
    return true;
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

static bool add_troops(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)result;
    const BgLevy *levy = arguments;
    return bg_army(realm)->add_troops(realm, player, levy->troop, levy->count);
}

const BgAction bg_dev_commands[] = {
    {"dev_advance", &seconds_shape, &now_shape, tell_time, .dev = true, .before = advance},
    {"dev_set_resources", &amounts_shape, &bg_nothing, set_resources, .dev = true},
    {"dev_set_level", &level_shape, &bg_nothing, set_level, .dev = true},
    {"dev_add_troops", &bg_levy_shape, &bg_nothing, add_troops, .dev = true},
    {0},
};
