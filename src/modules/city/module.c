#include "modules/city/module.h"

#include "modules/city/actions.h"

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_order_commands), BG_EXTEND_WITH(bg_city_views), {0}};

const BgModule bg_city_module = {"city", .extensions = extensions};
