#include "contracts/actions.h"
#include "contracts/economy.h"
#include "modules/economy/actions.h"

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

static const BgAction commands[] = {
    {"dev_set_resources", &amounts_shape, &bg_nothing, set_resources, .dev = true,
     .about = "With `--dev`. Sets the named stocks, each lowered to its cap."},
};

const BgExtension bg_economy_commands[] = {BG_EXTEND(bg_commands, commands), {0}};
