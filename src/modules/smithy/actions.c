#include "modules/smithy/actions.h"

#include "contracts/actions.h"
#include "modules/smithy/balance.h"
#include "modules/smithy/crafts.h"

static bool craft(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    return bg_order_craft(realm, player, *(const int32_t *)arguments, result);
}

static const BgField next_fields[] = {
    {BG_LEVEL(BgCraftTerms, level)},
    {BG_GOODS(BgCraftTerms, price)},
    {BG_TIME(BgCraftTerms, seconds)},
    {BG_COUNT(BgCraftTerms, smiths),
     .about = "Civilians who work at it until it ends: the idle first, and farmers last."},
    {BG_LEVEL(BgCraftTerms, smithy_level)},
};
static const BgShape next_shape = BG_SHAPE(BgCraftTerms, next_fields);

static const BgField fields[] = {
    {BG_ENUM(BgCraftView, craft, bg_crafts)},
    {BG_COUNT(BgCraftView, level), .about = "That the town has learned."},
    {BG_COUNT(BgCraftView, levels)},
    {BG_STRUCT(BgCraftView, next, next_shape), .optional = true,
     .about = "Absent at the highest level."},
    {BG_REFUSAL(BgCraftView, refusal)},
};
static const BgShape shape = BG_SHAPE_WITH(BgCraftView, fields, .name = "CraftOffer");
static BG_BARE(crafts_shape, BgList, "crafts", BG_KIND_LIST, .shape = &shape);

static bool view_crafts(BgRealm *realm, BgPlayerId player, const void *arguments, void *result) {
    (void)arguments;
    BgCraftView *items = bg_scratch(realm, (size_t)bg_crafts.count * sizeof *items);
    int32_t count = 0;
    for (int32_t which = 0; which < bg_crafts.count; which++) {
        int32_t level = bg_smithy_contract.level(realm, player, which);
        int32_t levels = (int32_t)bg_max(level, bg_craft_rule(bg_balance(realm), which)->levels);
        if (levels > 0) {
            BgCraftView *item = &items[count++];
            *item =
                (BgCraftView){which, level, levels, bg_smithy_contract.next(realm, player, which)};
            bg_note_refusal(realm, bg_can_craft(realm, player, which), &item->refusal);
        }
    }
    *(BgList *)result = (BgList){items, count};
    return true;
}

static const BgAction commands[] = {
    {"craft", &bg_craft_shape, &bg_order_id_shape, craft,
     .about = "Pays for the next level of a craft, and puts it in the Smithy's queue."}};
static const BgAction views[] = {
    {"crafts", &bg_nothing, &crafts_shape, view_crafts,
     .about = "Every craft, with its next level and what stands in the way."}};

const BgExtension bg_smithy_actions[] = {
    BG_EXTEND(bg_commands, commands), BG_EXTEND(bg_views, views), {0}};
