#include "contracts/bogatyrs.h"

static const char *const quality_names[BG_QUALITIES] = {"might", "wit", "heart"};
const BgNames bg_qualities = BG_NAMES_WITH(quality_names, .name = "Quality");

static const BgField news_fields[] = {
    {BG_BOGATYR(BgBogatyrNews, bogatyr)},
    {BG_LEVEL(BgBogatyrNews, level)},
};
const BgShape bg_bogatyr_news_shape = BG_SHAPE(BgBogatyrNews, news_fields);

BG_DEFINE_CONTRACT(BG_BOGATYRS, BG_BOGATYRS_NAMES);
