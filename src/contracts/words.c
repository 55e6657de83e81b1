#include "contracts/words.h"

static const char *const resources[BG_RESOURCES] = {"wood",  "food", "stone",
                                                    "metal", "gold", "crystals"};
static const char *const jobs[BG_JOBS] = {"farmer", "woodcutter", "stonecutter", "metal_miner",
                                          "gold_miner"};
static const char *const building_types[BG_BUILDING_TYPES] = {
    "town_hall", "house",   "farm",     "sawmill", "quarry", "metal_mine", "gold_mine",
    "warehouse", "granary", "barracks", "wall",    "smithy", "market"};
#define TROOP_NAME(constant, name) name,
static const char *const troop_types[] = {BG_TROOP_LIST(TROOP_NAME)};

static const char *const channels[BG_CHANNELS] = {"world", "circle"};

const BgNames bg_channels = BG_NAMES_WITH(channels, .name = "Channel");
const BgNames bg_resources = BG_NAMES_WITH(resources, .amounts_name = "Goods", .name = "Resource");
const BgNames bg_jobs = BG_NAMES_WITH(jobs, .name = "Job");
const BgNames bg_building_types = BG_NAMES_WITH(building_types, .name = "BuildingType");
const BgNames bg_troop_types =
    BG_NAMES_WITH(troop_types, .amounts_name = "Troops", .name = "Troop");

static const BgField point_fields[] = {{BG_COUNT(BgPoint, x)}, {BG_COUNT(BgPoint, y)}};
const BgShape bg_point_shape = BG_SHAPE(BgPoint, point_fields);
