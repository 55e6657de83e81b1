#include "modules/world/cities.h"

#include "core/contracts/army.h"
#include "core/contracts/population.h"
#include "core/contracts/settlement.h"
#include "core/players.h"
#include "modules/world/sites.h"

static BgTroops defenders(BgRealm *realm, BgPlayerId player) {
    BgForces forces = bg_army(realm)->troops(realm, player);
    return bg_troops_plus(forces.free, forces.garrison);
}

static int32_t wall_level(BgRealm *realm, BgPlayerId player) {
    return bg_settlement(realm)->building_level(realm, player, BG_WALL);
}

BgLandmark bg_city_landmark(BgRealm *realm, BgPlayerId player) {
    BgLandmark city = {
        .target = {BG_CITY, .resource = BG_NONE, .player = player},
        .tile = bg_site(realm, player).tile,
        .town_hall = bg_settlement(realm)->town_hall_level(realm, player),
        .back_at = BG_NEVER,
    };
    if (bg_player(realm, player)->bot) {
        city.troops = defenders(realm, player);
        city.wall = wall_level(realm, player);
    }
    return city;
}

BgSide bg_city_defence(BgRealm *realm, BgPlayerId player) {
    return (BgSide){
        .troops = defenders(realm, player),
        .wall = wall_level(realm, player),
        .starving = bg_population(realm)->was_starving_at(realm, player, bg_now(realm)),
    };
}

BgGoods bg_city_plunder(BgRealm *realm, BgPlayerId player, int32_t carries) {
    const BgConstants *constants = bg_constants(realm);
    const BgEconomy *economy = bg_economy(realm);
    int32_t exposed[BG_RESOURCES] = {0};
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        BgFixed safe = economy->cap(realm, player, resource) * constants->plunder_safe_share;
        BgFixed above = bg_max(economy->get(realm, player, resource) * BG_ONE - safe, 0);
        if (resource != BG_CRYSTALS) {
            exposed[resource] = (int32_t)(bg_scale_down(above, constants->plunder_share) / BG_ONE);
        }
    }
    BgGoods plunder;
    bg_deal(carries, exposed, BG_RESOURCES, plunder.of);
    return plunder;
}
