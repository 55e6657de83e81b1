#include "contracts/actions.h"
#include "contracts/army.h"
#include "contracts/forms.h"
#include "contracts/settlement.h"
#include "modules/settlement/actions.h"
#include "modules/settlement/buildings.h"

static const BgField gives_fields[] = {
    {BG_COUNT(BgGives, housing), .optional = true},
    {BG_COUNT(BgGives, places), .optional = true},
    {BG_DECIMAL(BgGives, per_worker), .optional = true,
     .about = "A fed worker's yield, which the city's best building of this type sets."},
    {BG_GOODS(BgGives, caps), .optional = true},
    {BG_COUNT(BgGives, reserve), .optional = true},
    {BG_COUNT(BgGives, march_slots), .optional = true},
    {BG_SET(BgGives, unlocks, bg_building_types), .optional = true,
     .about = "Types of which this Town Hall level allows one more than the level below."},
    {BG_SET(BgGives, trains, bg_troop_types), .optional = true},
    {BG_DECIMAL(BgGives, training_cut), .optional = true,
     .about = "The share of training time saved."},
    {BG_DECIMAL(BgGives, wall_bonus), .optional = true,
     .about = "The share added to the defenders' power."},
};
static const BgShape gives_shape = BG_SHAPE_WITH(
    BgGives, gives_fields, .name = "Gives",
    .about = "What one building gives at one level. What it does not give is left out.");

static int32_t unlocked_at(BgRealm *realm, int32_t level) {
    const BgSettlement *settlement = bg_settlement(realm);
    int32_t types = 0;
    for (int type = 0; level > 1 && type < BG_BUILDING_TYPES; type++) {
        bool more =
            settlement->limit(realm, type, level) > settlement->limit(realm, type, level - 1);
        types |= more << type;
    }
    return types;
}

// Housing and places come from `own_level`, and the rest from `level`.
static BgGives gives_with(BgRealm *realm, BgPlayerId player, BgBuildingType type, int32_t own_level,
                          int32_t level) {
    const BgBalance *balance = bg_balance(realm);
    BgBlueprint blueprint = bg_settlement(realm)->blueprint(realm, player, type, own_level);
    BgGives gives = {blueprint.housing, blueprint.places};
    if (blueprint.job != BG_NONE) {
        gives.per_worker = bg_economy(realm)->yield_at(realm, player, blueprint.job, level);
    }
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        if (balance->resources[resource].store == (int32_t)type) {
            gives.caps.of[resource] = bg_economy(realm)->cap_at(realm, player, resource, level);
        }
    }
    if (type == BG_TOWN_HALL) {
        gives.reserve = balance->levels[level - 1].reserve;
        gives.march_slots = balance->levels[level - 1].march_slots;
        gives.unlocks = unlocked_at(realm, level);
    } else if (type == BG_BARRACKS) {
        BgDrill drill = bg_army(realm)->drill_at(realm, level);
        gives.trains = drill.trains;
        gives.training_cut = drill.cut;
    } else if (type == BG_WALL) {
        gives.wall_bonus = bg_battle(realm)->wall_bonus(realm, level);
    }
    return gives;
}

// The city's best building of a type sets all but housing and places.
static BgGives gives_at(BgRealm *realm, BgPlayerId player, BgBuildingType type, int32_t level) {
    int32_t best = bg_settlement(realm)->building_level(realm, player, type);
    return gives_with(realm, player, type, level, (int32_t)bg_max(level, best));
}

// The first level's, but with the yield that its workers would have in this city.
static BgGives gives_new(BgRealm *realm, BgPlayerId player, BgBuildingType type) {
    BgGives gives = gives_with(realm, player, type, 1, 1);
    gives.per_worker = gives_at(realm, player, type, 1).per_worker;
    return gives;
}

static const BgField offer_fields[] = {
    {BG_ENUM(BgOffer, type, bg_building_types)},
    {BG_COUNT(BgOffer, width)},
    {BG_COUNT(BgOffer, height)},
    {BG_GOODS(BgOffer, price)},
    {BG_COUNT(BgOffer, count)},
    {BG_COUNT(BgOffer, limit)},
    {BG_STRUCT(BgOffer, gives, gives_shape)},
    {BG_REFUSAL(BgOffer, refusal)},
};
static const BgShape offer_shape = BG_SHAPE_WITH(BgOffer, offer_fields, .name = "Offer");
static BG_BARE(catalog_shape, BgList, "buildings", BG_KIND_LIST, .shape = &offer_shape);

static bool view_catalog(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    const BgSettlement *settlement = bg_settlement(realm);
    int32_t town_hall_level = settlement->town_hall_level(realm, player);
    BgOffer *offers = bg_scratch(realm, BG_BUILDING_TYPES * sizeof *offers);
    int32_t count = 0;
    for (int type = BG_TOWN_HALL + 1; type < BG_BUILDING_TYPES; type++) {
        const BgBuildingRule *rule = &bg_balance(realm)->buildings[type];
        BgOffer *offer = &offers[count++];
        *offer = (BgOffer){type,
                           rule->width,
                           rule->height,
                           settlement->blueprint(realm, player, type, 1).price,
                           settlement->building_count(realm, player, type),
                           settlement->limit(realm, type, town_hall_level),
                           gives_new(realm, player, type)};
        bg_note_refusal(realm, settlement->can_build(realm, player, type), &offer->refusal);
    }
    *(BgList *)result = (BgList){offers, count};
    return true;
}

typedef struct {
    bool allowed;
    BgRefusal refusal;
} Verdict;

static const BgField verdict_fields[] = {{BG_BOOL(Verdict, allowed)},
                                         {BG_REFUSAL(Verdict, refusal)}};
static const BgShape verdict_shape = BG_SHAPE(Verdict, verdict_fields);

static bool view_can_build(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgPlacement *placement = arguments;
    Verdict *verdict = result;
    verdict->allowed =
        bg_settlement(realm)->can_build_at(realm, player, placement->type, placement->corner);
    bg_note_refusal(realm, verdict->allowed, &verdict->refusal);
    return true;
}

static const BgField next_fields[] = {
    {BG_LEVEL(BgNextLevel, level)},
    {BG_GOODS(BgNextLevel, price)},
    {BG_COUNT(BgNextLevel, seconds)},
    {BG_STRUCT(BgNextLevel, gives, gives_shape)},
    {BG_COUNT(BgNextLevel, housing_cap), .optional = true,
     .about = "The whole city's, if the building gives housing."},
    {BG_COUNT(BgNextLevel, places), .optional = true,
     .about = "The whole city's at the building's job, if it has one."},
};
static const BgShape next_shape = BG_SHAPE(BgNextLevel, next_fields);

static const BgField detail_fields[] = {
    {BG_ID(BgBuildingDetail, id)},
    {BG_ENUM(BgBuildingDetail, type, bg_building_types)},
    {BG_LEVEL(BgBuildingDetail, level)},
    {BG_ENUM_OR_NONE(BgBuildingDetail, job, bg_jobs)},
    {BG_STRUCT(BgBuildingDetail, gives, gives_shape)},
    {BG_STRUCT(BgBuildingDetail, next, next_shape), .optional = true,
     .about = "Absent at the highest level."},
    {BG_REFUSAL(BgBuildingDetail, upgrade_refusal)},
    {BG_REFUSAL(BgBuildingDetail, demolish_refusal)},
};
static const BgShape detail_shape =
    BG_SHAPE_WITH(BgBuildingDetail, detail_fields, .name = "BuildingDetail");

// Housing and places add up over buildings, so the whole city's are given too.
static BgNextLevel next_level(BgRealm *realm, BgPlayerId player, const BgBuildingDetail *now) {
    const BgSettlement *settlement = bg_settlement(realm);
    int32_t level = now->level + 1;
    BgBlueprint blueprint = settlement->blueprint(realm, player, now->type, level);
    BgNextLevel next = {level, blueprint.price, blueprint.seconds,
                        gives_at(realm, player, now->type, level)};
    if (next.gives.housing > 0) {
        next.housing_cap = bg_housing_after(realm, player, now->type, now->level);
    }
    if (now->job != BG_NONE) {
        next.places = bg_places_after(realm, player, now->job, now->level);
    }
    return next;
}

static bool view_building(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    const BgSettlement *settlement = bg_settlement(realm);
    BgBuildingId id = *(const BgBuildingId *)arguments;
    const BgBuilding *building = settlement->building(realm, player, id);
    if (!building) {
        return false;
    }
    BgBuildingType type = building->type;
    int32_t level = building->level;
    BgBuildingDetail *detail = result;
    *detail =
        (BgBuildingDetail){id, type, level, settlement->blueprint(realm, player, type, level).job,
                           gives_at(realm, player, type, level)};
    if (level < BG_MAX_LEVEL) {
        detail->next = next_level(realm, player, detail);
    }
    bg_note_refusal(realm, settlement->can_upgrade(realm, player, id), &detail->upgrade_refusal);
    bg_note_refusal(realm, settlement->can_demolish(realm, player, id), &detail->demolish_refusal);
    return true;
}

static BG_BARE(type_shape, BgBuildingType, "type", BG_KIND_ENUM, .names = &bg_building_types);

static bool view_free_place(BgRealm *realm, BgPlayerId player, const void *arguments,
                            void *result) {
    return bg_settlement(realm)->find_place(realm, player, *(const BgBuildingType *)arguments,
                                            result);
}

static const BgAction views[] = {
    {"catalog", &bg_nothing, &catalog_shape, view_catalog,
     .about = "Every type that can be built, with what stands in the way."},
    {"can_build", &bg_placement_shape, &verdict_shape, view_can_build,
     .about = "The checks of `build`, without building."},
    {"free_place", &type_shape, &bg_point_shape, view_free_place,
     .about = "A free place for a building, near the Town Hall and with a lane around it if there "
              "is one."},
    {"building", &bg_building_id_shape, &detail_shape, view_building,
     .about = "What one building gives, and what its next level would."},
};

const BgExtension bg_building_views[] = {BG_EXTEND(bg_views, views), {0}};
