#include "contracts/words.h"

static const char *const resources[] = {"wood", "food", "stone", "metal", "gold", "crystals"};
static const char *const jobs[] = {"farmer", "woodcutter", "stonecutter", "metal_miner",
                                   "gold_miner"};
_Static_assert(BG_COUNT_OF(resources) == BG_RESOURCES, "a BgResource lacks its name");
_Static_assert(BG_COUNT_OF(jobs) == BG_JOBS, "a BgJob lacks its name");

#define NAME(constant, name) name,
static const char *const building_types[] = {BG_BUILDING_LIST(NAME)};
static const char *const troop_types[] = {BG_TROOP_LIST(NAME)};

static const char *const channels[BG_CHANNELS] = {"world", "circle"};

const BgNames bg_channels = BG_NAMES_WITH(channels, .name = "Channel");
const BgNames bg_resources = BG_NAMES_WITH(resources, .amounts_name = "Goods", .name = "Resource");
const BgNames bg_jobs = BG_NAMES_WITH(jobs, .name = "Job");
const BgNames bg_building_types = BG_NAMES_WITH(building_types, .name = "BuildingType");
const BgNames bg_troop_types =
    BG_NAMES_WITH(troop_types, .amounts_name = "Troops", .name = "Troop");

static const BgField point_fields[] = {{BG_COUNT(BgPoint, x)}, {BG_COUNT(BgPoint, y)}};
const BgShape bg_point_shape = BG_SHAPE(BgPoint, point_fields);
