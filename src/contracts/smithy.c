#include "contracts/smithy.h"

static const char *const crafts[BG_CRAFTS] = {
    "ploughshares", "axes",       "chisels", "swords", "mail",     "arrowheads",
    "horseshoes",   "wheel_rims", "nails",   "locks",  "filigree", "bells"};
const BgNames bg_crafts = BG_NAMES_WITH(crafts, .name = "Craft");

static const BgField news_fields[] = {{BG_ENUM(BgCraftNews, craft, bg_crafts)},
                                      {BG_LEVEL(BgCraftNews, level)}};
const BgShape bg_craft_news_shape = BG_SHAPE(BgCraftNews, news_fields);

BG_DEFINE_CONTRACT(BG_SMITHING, BG_SMITHY_NAMES);
