#include "contracts/save.h"

BG_DEFINE_CONTRACT(BG_SLOT, BG_NO_NAMES);

static const BgField loaded_news_fields[] = {{BG_BOOL(BgLoadedNews, had_save)}};
const BgShape bg_loaded_news_shape = BG_SHAPE(BgLoadedNews, loaded_news_fields);

BG_DEFINE_CONTRACT(BG_SAVE, BG_SAVE_NAMES);
