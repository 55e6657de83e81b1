#include "contracts/objectives.h"

static const BgField outpost_fields[] = {
    {BG_POINT(BgOutpostNews, tile)},
    {BG_TIME(BgOutpostNews, arrives_at), .optional = true, .about = "Of an attack."},
};
const BgShape bg_outpost_news_shape = BG_SHAPE(BgOutpostNews, outpost_fields);

BG_DEFINE_NAMES(bg_outposts_names, BG_OUTPOSTS_NAMES);
BG_DEFINE_NAMES(bg_kiev_names, BG_KIEV_NAMES);
