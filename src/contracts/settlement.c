#include "contracts/settlement.h"

#include "contracts/population.h"

static const BgField fields[] = {
    {BG_ENUM(BgBuilding, type, bg_building_types)},
    {BG_LEVEL(BgBuilding, level)},
    {BG_POINT(BgBuilding, corner)},
    {BG_INT(BgBuilding, width, 1, 16)},
    {BG_INT(BgBuilding, height, 1, 16)},
};
const BgShape bg_building_shape = BG_SHAPE(BgBuilding, fields);

BgPlaces bg_town_places(BgRealm *realm, BgPlayerId player) {
    BgPlaces places;
    for (int job = 0; job < BG_JOBS; job++) {
        places.of[job] = bg_settlement(realm)->places(realm, player, job);
    }
    return places;
}

void bg_places_may_have_changed(BgRealm *realm, BgPlayerId player, BgPlaces before) {
    BgPlaces after = bg_town_places(realm, player);
    for (int job = 0; job < BG_JOBS; job++) {
        if (after.of[job] != before.of[job]) {
            bg_population(realm)->places_changed(realm, player, job,
                                                 after.of[job] - before.of[job]);
        }
    }
}

static const BgField building_news_fields[] = {
    {BG_ID(BgBuildingNews, building)},
    {BG_ENUM(BgBuildingNews, type, bg_building_types)},
    {BG_LEVEL(BgBuildingNews, level)},
    {BG_POINT(BgBuildingNews, corner)},
};
const BgShape bg_building_news_shape = BG_SHAPE(BgBuildingNews, building_news_fields);

BG_DEFINE_CONTRACT(BG_SETTLEMENT, BG_SETTLEMENT_NAMES);
