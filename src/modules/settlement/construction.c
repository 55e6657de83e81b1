#include "modules/settlement/construction.h"

#include "contracts/facts.h"
#include "contracts/population.h"
#include "contracts/world.h"
#include "modules/settlement/blueprints.h"
#include "modules/settlement/buildings.h"
#include "modules/settlement/grid.h"
#include "modules/settlement/upgrades.h"

static bool town_hall_allows(BgRealm *realm, BgPlayerId player, BgBuildingType type) {
    const char *name = bg_building_types.names[type];
    int32_t level = bg_town_hall_level(realm, player);
    int32_t limit = bg_building_limit(realm, type, level);
    int32_t count = bg_building_count(realm, player, type);
    if (count < limit) {
        return true;
    }
    int32_t needed = level + 1;
    while (needed <= BG_MAX_LEVEL && bg_building_limit(realm, type, needed) <= count) {
        needed++;
    }
    BgRefusal *refusal = bg_refusal(realm);
    if (level < bg_balance(realm)->buildings[type].town_hall_level) {
        bg_refusal_set(refusal, BG_TOWN_HALL_TOO_LOW, "A %s needs Town Hall level %d.", name,
                       needed);
    } else {
        bg_refusal_set(refusal, BG_TOO_MANY, "Town Hall level %d allows %d of type %s.", level,
                       limit, name);
        bg_facts(refusal)->limit = limit;
    }
    bg_facts(refusal)->town_hall_level = needed <= BG_MAX_LEVEL ? needed : 0;
    return false;
}

static bool site_allows(BgRealm *realm, BgPlayerId player, BgBuildingType type) {
    int32_t deposit = bg_balance(realm)->buildings[type].deposit;
    if (deposit == BG_NONE || bg_world(realm)->site(realm, player).deposits >> deposit & 1) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_NO_DEPOSIT, "This city's site has no deposit of %s.",
                   bg_resources.names[deposit]);
    bg_facts(bg_refusal(realm))->deposit = deposit;
    return false;
}

bool bg_can_build(BgRealm *realm, BgPlayerId player, BgBuildingType type) {
    return town_hall_allows(realm, player, type) && site_allows(realm, player, type) &&
           bg_economy(realm)->can_afford(realm, player, bg_blueprint(realm, player, type, 1).price);
}

bool bg_can_build_at(BgRealm *realm, BgPlayerId player, BgBuildingType type, BgPoint corner) {
    BgBuilding wanted = bg_new_building(realm, type, corner);
    return bg_cells_are_free(realm, player, &wanted, NULL) && bg_can_build(realm, player, type);
}

static const BgBuilding *store(BgRealm *realm, BgPlayerId player, BgBuildingType type,
                               BgPoint corner) {
    BgBuilding building = bg_new_building(realm, type, corner);
    return bg_put(realm, &bg_buildings_table, player, bg_next_id(realm, BG_BUILDING_IDS),
                  &building);
}

static const BgBuilding *place(BgRealm *realm, BgPlayerId player, BgBuildingType type,
                               BgPoint corner) {
    bg_require_current(realm, player);
    BgPlaces before = bg_town_places(realm, player);
    const BgBuilding *building = store(realm, player, type, corner);
    bg_tell_of_building(realm, BG_BUILDING_PLACED, building);
    bg_places_may_have_changed(realm, player, before);
    return building;
}

bool bg_build(BgRealm *realm, BgPlayerId player, BgBuildingType type, BgPoint corner,
              BgBuildingId *building) {
    if (!bg_can_build_at(realm, player, type, corner) ||
        !bg_economy(realm)->pay(realm, player, bg_blueprint(realm, player, type, 1).price)) {
        return false;
    }
    building->n = bg_id_of(place(realm, player, type, corner));
    return true;
}

bool bg_move(BgRealm *realm, BgPlayerId player, BgBuildingId building, BgPoint corner) {
    const BgBuilding *standing = bg_building(realm, player, building);
    if (!standing) {
        return false;
    }
    BgBuilding moved = *standing;
    moved.corner = corner;
    if (!bg_cells_are_free(realm, player, &moved, standing)) {
        return false;
    }
    bg_tell_of_building(realm, BG_BUILDING_MOVED,
                        bg_put(realm, &bg_buildings_table, player, building.n, &moved));
    return true;
}

bool bg_can_demolish(BgRealm *realm, BgPlayerId player, BgBuildingId building) {
    const BgBuilding *standing = bg_building(realm, player, building);
    if (!standing) {
        return false;
    }
    if (bg_building_count(realm, player, standing->type) == 1) {
        return bg_refuse(realm, BG_LAST_BUILDING, "The city's last %s cannot be demolished.",
                         bg_building_types.names[standing->type]);
    }
    return bg_has_no_order(realm, standing);
}

bool bg_demolish(BgRealm *realm, BgPlayerId player, BgBuildingId building) {
    if (!bg_can_demolish(realm, player, building)) {
        return false;
    }
    bg_require_current(realm, player);
    const BgBuilding *standing = bg_building(realm, player, building);
    BgPlaces before = bg_town_places(realm, player);
    bg_delete(realm, standing);
    bg_tell_of_building(realm, BG_BUILDING_DEMOLISHED, standing);
    bg_places_may_have_changed(realm, player, before);
    return true;
}

bool bg_grant(BgRealm *realm, BgPlayerId player, BgBuildingType type, int32_t level) {
    const BgBuilding *building = bg_first(realm, &bg_buildings_table, player);
    while (building && building->type != type) {
        building = bg_next(realm, building);
    }
    if (!building) {
        BgPoint corner = {0};
        if (!bg_find_place(realm, player, type, &corner)) {
            return false;
        }
        building = place(realm, player, type, corner);
    }
    return level <= building->level ||
           bg_set_level(realm, player, (BgBuildingId){bg_id_of(building)}, level);
}

bool bg_lay_out(BgRealm *realm, BgPlayerId player, BgKit kit) {
    (void)kit;
    for (int type = 0; type < BG_BUILDING_TYPES; type++) {
        const BgBuildingRule *rule = &bg_balance(realm)->buildings[type];
        if (rule->start_x != BG_NONE) {
            store(realm, player, type, (BgPoint){rule->start_x, rule->start_y});
        }
    }
    return true;
}
