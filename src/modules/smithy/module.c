#include "modules/smithy/module.h"

#include "modules/smithy/actions.h"
#include "modules/smithy/balance.h"
#include "modules/smithy/bot.h"
#include "modules/smithy/crafts.h"

static const BgTable *const tables[] = {&bg_craft_orders_table, &bg_craft_timers, NULL};
static const BgSection section = {"smithy", 1, tables, .mend = bg_crafts_mend,
                                  .check = bg_crafts_check};

static const BgOrderQueue order_queue = {"craft", &bg_smithy_contract.orders};
static const BgOrderMembers order_members = {&bg_craft_shape};
static const BgBehaviour behaviour = {360, bg_learn_crafts};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_smithy_balance),
    BG_EXTEND_WITH(bg_smithy_actions),
    BG_EXTEND_ONE(bg_order_queues, &order_queue),
    BG_EXTEND_ONE(bg_order_members, &order_members),
    BG_EXTEND_ONE(bg_behaviours, &behaviour),
    {0},
};

const BgModule bg_smithy_module = {"smithy", BG_SMITHING, &bg_smithy_contract, &section,
                                   .extensions = extensions};
