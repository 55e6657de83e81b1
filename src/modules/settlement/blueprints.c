#include "modules/settlement/blueprints.h"

#include "contracts/effects.h"
#include "modules/settlement/buildings.h"

int32_t bg_housing_at(const BgBalance *balance, BgBuildingType type, int32_t level) {
    const BgConstants *constants = &balance->constants;
    if (type == BG_TOWN_HALL) {
        return constants->housing_base + constants->housing_per_town_hall_level * (level - 1);
    }
    return type == BG_HOUSE ? constants->housing_per_house_level * level : 0;
}

int32_t bg_places_at(const BgJobRule *job, int32_t level) {
    return level == 0 ? 0 : job->places + job->places_per_level * (level - 1);
}

BgBlueprint bg_blueprint(BgRealm *realm, BgPlayerId player, BgBuildingType type, int32_t level) {
    const BgBalance *balance = bg_balance(realm);
    const BgBuildingRule *rule = &balance->buildings[type];
    BgSourceState best = bg_best_with(realm, player, type, level);
    BgFixed price_factor = bg_effect_factor(realm, player, BG_STAT_BUILDING_PRICE, type);
    BgBlueprint blueprint = {
        .seconds = (int32_t)bg_with_effects_up(realm, player, BG_STAT_BUILDING_TIME, type,
                                               balance->levels[level - 1].upgrade_seconds),
        .housing = bg_housing_of(realm, player, bg_housing_at(balance, type, level), &best),
        .job = BG_NONE,
    };
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        int64_t price =
            bg_compound(rule->price.of[resource], rule->price_growth, level - rule->priced_level);
        blueprint.price.of[resource] =
            (int32_t)bg_min(bg_scale_up(bg_min(price, BG_MAX_STOCK), price_factor), BG_MAX_STOCK);
    }
    for (int job = 0; job < BG_JOBS; job++) {
        if (balance->jobs[job].building == type) {
            blueprint.job = job;
            blueprint.places =
                bg_places_of(realm, player, job, bg_places_at(&balance->jobs[job], level), &best);
        }
    }
    return blueprint;
}

int32_t bg_building_limit(BgRealm *realm, BgBuildingType type, int32_t town_hall_level) {
    const BgBuildingRule *rule = &bg_balance(realm)->buildings[type];
    if (town_hall_level < rule->town_hall_level) {
        return 0;
    }
    return rule->count + (rule->one_more_every > 0 ? town_hall_level / rule->one_more_every : 0);
}

BgBuilding bg_new_building(BgRealm *realm, BgBuildingType type, BgPoint corner) {
    const BgBuildingRule *rule = &bg_balance(realm)->buildings[type];
    return (BgBuilding){(uint16_t)type, 1, corner, (int16_t)rule->width, (int16_t)rule->height};
}
