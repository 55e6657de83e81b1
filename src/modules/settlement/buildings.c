#include "modules/settlement/buildings.h"

#include "contracts/population.h"
#include "modules/settlement/blueprints.h"

const BgTable bg_buildings_table = {
    30, "buildings", &bg_building_shape, BG_MANY_PER_PLAYER, true, BG_BUILDING_IDS,
};

int32_t bg_building_count(BgRealm *realm, BgPlayerId player, BgBuildingType type) {
    int32_t count = 0;
    BG_SCAN (BgBuilding, building, realm, &bg_buildings_table, player) {
        count += building->type == type;
    }
    return count;
}

int32_t bg_building_level(BgRealm *realm, BgPlayerId player, BgBuildingType type) {
    int32_t best = 0;
    BG_SCAN (BgBuilding, building, realm, &bg_buildings_table, player) {
        if (building->type == type && building->level > best) {
            best = building->level;
        }
    }
    return best;
}

int32_t bg_town_hall_level(BgRealm *realm, BgPlayerId player) {
    int32_t level = bg_building_level(realm, player, BG_TOWN_HALL);
    bg_require(realm, level > 0);
    return level;
}

int32_t bg_housing(BgRealm *realm, BgPlayerId player) {
    int32_t housing = 0;
    BG_SCAN (BgBuilding, building, realm, &bg_buildings_table, player) {
        housing += bg_housing_at(bg_balance(realm), building->type, building->level);
    }
    return housing;
}

int32_t bg_places(BgRealm *realm, BgPlayerId player, BgJob job) {
    const BgJobRule *rule = &bg_balance(realm)->jobs[job];
    int32_t places = 0;
    BG_SCAN (BgBuilding, building, realm, &bg_buildings_table, player) {
        if (building->type == rule->building) {
            places += bg_places_at(rule, building->level);
        }
    }
    return places;
}

BgList bg_building_list(BgRealm *realm, BgPlayerId player) {
    size_t room = (size_t)bg_count(realm, &bg_buildings_table, player);
    BgPlacedBuilding *items = bg_scratch(realm, room * sizeof *items);
    int32_t count = 0;
    BG_SCAN (BgBuilding, building, realm, &bg_buildings_table, player) {
        items[count++] = (BgPlacedBuilding){{bg_id_of(building)}, *building};
    }
    return (BgList){items, count};
}

const BgBuilding *bg_building(BgRealm *realm, BgPlayerId player, BgBuildingId building) {
    const BgBuilding *row = bg_get(realm, &bg_buildings_table, player, building.n);
    if (!row) {
        bg_refusal_set(bg_refusal(realm), BG_UNKNOWN_BUILDING, "This city has no building %lld.",
                       (long long)building.n);
    }
    return row;
}

void bg_tell_of_building(BgRealm *realm, BgEventKind kind, const BgBuilding *building) {
    BgBuildingNews news = {{bg_id_of(building)}, building->type, building->level, building->corner};
    bg_publish(realm, &(BgEvent){kind, bg_now(realm), bg_owner_of(building), .details = &news});
}

void bg_tell_of_places(BgRealm *realm, const BgBuilding *building, int32_t from, int32_t to) {
    for (int job = 0; job < BG_JOBS; job++) {
        const BgJobRule *rule = &bg_balance(realm)->jobs[job];
        if (rule->building == building->type) {
            bg_population(realm)->places_changed(realm, bg_owner_of(building), job,
                                                 bg_places_at(rule, to) - bg_places_at(rule, from));
        }
    }
}

void bg_change_level(BgRealm *realm, const BgBuilding *building, int32_t level) {
    int32_t before = building->level;
    if (level == before) {
        return;
    }
    bg_require_current(realm, bg_owner_of(building));
    ((BgBuilding *)bg_edit(realm, building))->level = (int16_t)level;
    bg_tell_of_building(realm, BG_BUILDING_LEVEL_CHANGED, building);
    if (building->type == BG_TOWN_HALL) {
        bg_tell_of_building(realm, BG_TOWN_HALL_LEVEL_CHANGED, building);
    }
    bg_tell_of_places(realm, building, before, level);
}
