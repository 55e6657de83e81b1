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

static int32_t base_housing(BgRealm *realm, BgPlayerId player) {
    int32_t housing = 0;
    BG_SCAN (BgBuilding, building, realm, &bg_buildings_table, player) {
        housing += bg_housing_at(bg_balance(realm), building->type, building->level);
    }
    return housing;
}

static int32_t base_places(BgRealm *realm, BgPlayerId player, BgJob job) {
    const BgJobRule *rule = &bg_balance(realm)->jobs[job];
    int32_t places = 0;
    BG_SCAN (BgBuilding, building, realm, &bg_buildings_table, player) {
        if (building->type == rule->building) {
            places += bg_places_at(rule, building->level);
        }
    }
    return places;
}

BgSourceState bg_best_with(BgRealm *realm, BgPlayerId player, BgBuildingType type, int32_t level) {
    return (BgSourceState){bg_building_types.names[type],
                           (int32_t)bg_max(level, bg_building_level(realm, player, type))};
}

// Half of the most people leaves room for soldiers who were given and then dismissed.
int32_t bg_housing_of(BgRealm *realm, BgPlayerId player, int32_t base,
                      const BgSourceState *supposing) {
    BgEffectQuery query = {player, BG_STAT_HOUSING, BG_NONE, .supposing = supposing};
    BgFixed factor = BG_ONE + bg_effects(realm)->share(realm, &query);
    return (int32_t)bg_min(base * factor / BG_ONE, BG_MAX_PEOPLE / 2);
}

int32_t bg_places_of(BgRealm *realm, BgPlayerId player, BgJob job, int32_t base,
                     const BgSourceState *supposing) {
    BgEffectQuery query = {player, BG_STAT_PLACES, job, .supposing = supposing};
    return (int32_t)(base * (BG_ONE + bg_effects(realm)->share(realm, &query)) / BG_ONE);
}

int32_t bg_housing(BgRealm *realm, BgPlayerId player) {
    return bg_housing_of(realm, player, base_housing(realm, player), NULL);
}

int32_t bg_places(BgRealm *realm, BgPlayerId player, BgJob job) {
    return bg_places_of(realm, player, job, base_places(realm, player, job), NULL);
}

int32_t bg_housing_after(BgRealm *realm, BgPlayerId player, BgBuildingType type, int32_t level) {
    const BgBalance *balance = bg_balance(realm);
    int32_t gain = bg_housing_at(balance, type, level + 1) - bg_housing_at(balance, type, level);
    BgSourceState best = bg_best_with(realm, player, type, level + 1);
    return bg_housing_of(realm, player, base_housing(realm, player) + gain, &best);
}

int32_t bg_places_after(BgRealm *realm, BgPlayerId player, BgJob job, int32_t level) {
    const BgJobRule *rule = &bg_balance(realm)->jobs[job];
    int32_t gain = bg_places_at(rule, level + 1) - bg_places_at(rule, level);
    BgSourceState best = bg_best_with(realm, player, rule->building, level + 1);
    return bg_places_of(realm, player, job, base_places(realm, player, job) + gain, &best);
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

void bg_change_level(BgRealm *realm, const BgBuilding *building, int32_t level) {
    if (level == building->level) {
        return;
    }
    bg_require_current(realm, bg_owner_of(building));
    BgPlaces before = bg_town_places(realm, bg_owner_of(building));
    ((BgBuilding *)bg_edit(realm, building))->level = (int16_t)level;
    bg_tell_of_building(realm, BG_BUILDING_LEVEL_CHANGED, building);
    if (building->type == BG_TOWN_HALL) {
        bg_tell_of_building(realm, BG_TOWN_HALL_LEVEL_CHANGED, building);
    }
    bg_places_may_have_changed(realm, bg_owner_of(building), before);
}
