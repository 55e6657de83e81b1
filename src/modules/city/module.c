#include "modules/city/module.h"

#include "contracts/facts.h"
#include "contracts/queue.h"
#include "modules/city/actions.h"

static const BgExtension extensions[] = {BG_EXTEND_WITH(bg_queue_names),
                                         BG_EXTEND_ONE(bg_fact_kinds, &bg_common_facts),
                                         BG_EXTEND_WITH(bg_order_commands),
                                         BG_EXTEND_WITH(bg_city_views),
                                         {0}};

const BgModule bg_city_module = {"city", .extensions = extensions};
