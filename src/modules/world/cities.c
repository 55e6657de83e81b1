#include "modules/world/cities.h"

#include "contracts/army.h"
#include "contracts/facts.h"
#include "contracts/population.h"
#include "contracts/settlement.h"
#include "core/players.h"
#include "modules/world/sites.h"
#include "modules/world/visitors.h"

BgTroops bg_city_own_defenders(BgRealm *realm, BgPlayerId player) {
    BgForces forces = bg_army(realm)->troops(realm, player);
    return bg_troops_plus(forces.free, forces.garrison);
}

static BgTroops with_guests(BgRealm *realm, BgPlayerId player) {
    BgTroops defenders = bg_city_own_defenders(realm, player);
    BgList guests = bg_guest_list(realm, player);
    for (int32_t i = 0; i < guests.count; i++) {
        defenders = bg_troops_plus(defenders, ((const BgGuest *)guests.items)[i].troops);
    }
    return defenders;
}

bool bg_city_has_room(BgRealm *realm, BgPlayerId player, int32_t more) {
    if (bg_troops_total(with_guests(realm, player)) + more <= BG_MAX_SOLDIERS) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_TOO_MANY_SOLDIERS, "A city has at most %d defenders.",
                   BG_MAX_SOLDIERS);
    bg_facts(bg_refusal(realm))->limit = BG_MAX_SOLDIERS;
    return false;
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
        city.troops = with_guests(realm, player);
        city.wall = wall_level(realm, player);
    }
    return city;
}

BgIntel bg_city_survey(BgRealm *realm, BgPlayerId player) {
    const BgConstants *constants = bg_constants(realm);
    const BgEconomy *economy = bg_economy(realm);
    bg_population(realm)->catch_up(realm, player);
    BgIntel intel = {bg_now(realm), with_guests(realm, player), wall_level(realm, player),
                     bg_population(realm)->was_starving_at(realm, player, bg_now(realm))};
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        intel.stocks.of[resource] = economy->get(realm, player, resource);
        BgFixed safe = economy->cap(realm, player, resource) * constants->plunder_safe_share;
        BgFixed above = bg_max(intel.stocks.of[resource] * BG_ONE - safe, 0);
        if (resource != BG_CRYSTALS) {
            intel.exposed.of[resource] =
                (int32_t)(bg_scale_down(above, constants->plunder_share) / BG_ONE);
        }
    }
    return intel;
}

bool bg_sees_enough(BgRealm *realm, BgTroops army, BgTroops defenders) {
    return bg_troops_total(army) * BG_ONE >=
           bg_troops_total(defenders) * bg_constants(realm)->scout_share;
}
