// Changing the balance of a game in progress.
#include "contracts/journeys.h"
#include "contracts/population.h"
#include "contracts/settlement.h"
#include "core/players.h"
#include "game/balance/section.h"
#include "game/balance/sense.h"
#include "game/game.h"

static bool fits_grid(BgRealm *realm, BgPlayerId player, int32_t side) {
    BgList list = bg_settlement(realm)->buildings(realm, player);
    const BgPlacedBuilding *placed = list.items;
    for (int32_t i = 0; i < list.count; i++) {
        const BgBuilding *building = &placed[i].building;
        if (building->corner.x + building->width > side ||
            building->corner.y + building->height > side) {
            return bg_refuse(realm, BG_BAD_BALANCE,
                             "A grid_size of %d would leave the %s of player %d off the grid.",
                             side, bg_building_types.names[building->type], player.n);
        }
    }
    return true;
}

// Whoever has lost their place, or is now of a reserve that may not work, is idle.
static void settle_workers(BgRealm *realm, BgPlayerId player) {
    const BgPopulation *population = bg_population(realm);
    for (int job = 0; job < BG_JOBS; job++) {
        population->set_workers(realm, player, job, population->get_workers(realm, player, job));
    }
    if (population->workers(realm, player) > population->workforce(realm, player)) {
        population->free_for_recruiting(realm, player, 0);
    }
    population->catch_up(realm, player);
}

static bool rebalance(BgRealm *realm, void *context) {
    const BgBalance *balance = context;
    if (!bg_balance_is_sound(balance, bg_refusal(realm))) {
        return false;
    }
    if (bg_balance_is_kept(realm, balance)) {
        return true;
    }
    int32_t side = balance->constants.grid_size;
    BG_EACH_PLAYER (player, realm) {
        if (side < bg_constants(realm)->grid_size && !fits_grid(realm, player, side)) {
            return false;
        }
        bg_population(realm)->catch_up(realm, player);
    }
    bg_put_in_force(realm, balance);
    BG_EACH_PLAYER (player, realm) {
        settle_workers(realm, player);
        bg_journeys(realm)->mend(realm, player);
    }
    return bg_save(realm)->check(realm);
}

bool bg_game_rebalance(BgRealm *realm, const BgBalance *balance) {
    return bg_transact(realm, rebalance, (void *)balance) ||
           bg_refusal_within(bg_refusal(realm), BG_BAD_BALANCE, "The realm keeps its balance");
}
