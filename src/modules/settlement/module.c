#include "modules/settlement/module.h"

#include "modules/settlement/actions.h"
#include "modules/settlement/balance.h"
#include "modules/settlement/blueprints.h"
#include "modules/settlement/buildings.h"
#include "modules/settlement/construction.h"
#include "modules/settlement/grid.h"
#include "modules/settlement/upgrades.h"

// No balance allows more, and below it the sums of housing and places cannot overflow.
#define MAX_BUILDINGS 400

static const BgSettlement contract = {
    .town_hall_level = bg_town_hall_level,
    .building_count = bg_building_count,
    .building_level = bg_building_level,
    .housing = bg_housing,
    .places = bg_places,
    .buildings = bg_building_list,
    .building = bg_building,
    .blueprint = bg_blueprint,
    .limit = bg_building_limit,
    .can_build = bg_can_build,
    .can_build_at = bg_can_build_at,
    .can_upgrade = bg_can_upgrade,
    .can_demolish = bg_can_demolish,
    .find_place = bg_find_place,
    .build = bg_build,
    .upgrade = bg_upgrade,
    .move = bg_move,
    .demolish = bg_demolish,
    .set_level = bg_set_level,
    .grant = bg_grant,
    .orders = {bg_upgrades_list, bg_upgrades_has, bg_upgrades_cancel, bg_upgrades_hurry},
};

static bool check(BgRealm *realm, BgPlayerId owner) {
    if (owner.n == 0) {
        return true;
    }
    if (bg_count(realm, &bg_buildings_table, owner) > MAX_BUILDINGS ||
        bg_building_count(realm, owner, BG_TOWN_HALL) != 1) {
        return bg_refuse(realm, BG_DAMAGED_SAVE,
                         "A city has one Town Hall and at most %d buildings.", MAX_BUILDINGS);
    }
    BG_EACH (BgBuilding, building, realm, &bg_buildings_table, owner) {
        if (building->corner.x > BG_MAX_GRID - building->width ||
            building->corner.y > BG_MAX_GRID - building->height ||
            bg_in_the_way(realm, owner, building, building)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE,
                             "Building %lld is off the grid or shares its cells.",
                             (long long)bg_id_of(building));
        }
    }
    return bg_upgrades_check(realm, owner);
}

static void restoring(BgRealm *realm) {
    bg_announce(realm, BG_SETTLEMENT_RESTORING, BG_REALM);
}

static const BgTable *const tables[] = {&bg_buildings_table, &bg_upgrades_table, &bg_upgrade_timers,
                                        NULL};
static const BgSection section = {
    "settlement", 1, tables, .start = bg_lay_out, .check = check, .restoring = restoring,
};

static const BgOrderQueue queue = {"upgrade", &contract.orders};

static const BgExtension extensions[] = {BG_EXTEND_WITH(bg_settlement_balance),
                                         BG_EXTEND_ONE(bg_order_queues, &queue),
                                         BG_EXTEND_WITH(bg_building_views),
                                         BG_EXTEND_WITH(bg_building_commands),
                                         {0}};

const BgModule bg_settlement_module = {"settlement", BG_SETTLEMENT, &contract, &section,
                                       .extensions = extensions};
