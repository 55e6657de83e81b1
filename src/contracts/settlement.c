#include "contracts/settlement.h"

static const BgField fields[] = {
    {BG_ENUM(BgBuilding, type, bg_building_types)},
    {BG_LEVEL(BgBuilding, level)},
    {BG_POINT(BgBuilding, corner)},
    {BG_INT(BgBuilding, width, 1, 16)},
    {BG_INT(BgBuilding, height, 1, 16)},
};
const BgShape bg_building_shape = BG_SHAPE(BgBuilding, fields);
