#include "contracts/words.h"

static const char *const resources[BG_RESOURCES] = {"wood",  "food", "stone",
                                                    "metal", "gold", "crystals"};
static const char *const jobs[BG_JOBS] = {"farmer", "woodcutter", "stonecutter", "metal_miner",
                                          "gold_miner"};
static const char *const building_types[BG_BUILDING_TYPES] = {
    "town_hall", "house",     "farm",    "sawmill",  "quarry", "metal_mine",
    "gold_mine", "warehouse", "granary", "barracks", "wall"};
#define TROOP_NAME(constant, name) name,
static const char *const troop_types[] = {BG_TROOP_LIST(TROOP_NAME)};

static const char *const channels[BG_CHANNELS] = {"world", "circle"};

const BgNames bg_channels = BG_NAMES(channels);
const BgNames bg_resources = BG_NAMES(resources);
const BgNames bg_jobs = BG_NAMES(jobs);
const BgNames bg_building_types = BG_NAMES(building_types);
const BgNames bg_troop_types = BG_NAMES(troop_types);

static const BgField point_fields[] = {{BG_COUNT(BgPoint, x)}, {BG_COUNT(BgPoint, y)}};
const BgShape bg_point_shape = BG_SHAPE(BgPoint, point_fields);
