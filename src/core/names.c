#include "core/names.h"

BG_DEFINE_EXTENSION_POINT(bg_codes);
BG_DEFINE_EXTENSION_POINT(bg_event_kinds);
BG_DEFINE_EXTENSION_POINT(bg_counters);

static const BgField time_news_fields[] = {{BG_TIME(BgTimeNews, from)}};
const BgShape bg_time_news_shape = BG_SHAPE(BgTimeNews, time_news_fields);

BG_DEFINE_NAMES(bg_core_names, BG_CORE_NAMES);
