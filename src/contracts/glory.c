#include "contracts/glory.h"

#define NAME(constant, name) #name,
static const char *const source_names[] = {BG_GLORY_SOURCE_LIST(NAME)};
const BgNames bg_glory_sources =
    BG_NAMES_WITH(source_names, .name = "GlorySource", .amounts_name = "GloryBySource");

static const BgField news_fields[] = {
    {BG_ENUM(BgGloryNews, source, bg_glory_sources)},
    {BG_INT(BgGloryNews, amount, 0, INT64_MAX)},
};
const BgShape bg_glory_news_shape = BG_SHAPE(BgGloryNews, news_fields);

BG_DEFINE_CONTRACT(BG_GLORY, BG_GLORY_NAMES);
