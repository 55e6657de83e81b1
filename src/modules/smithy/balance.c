#include "modules/smithy/balance.h"

#include "contracts/effects.h"
#include "contracts/smithy.h"

#define LONGEST (365 * BG_DAY)

static BG_BARE(constant_shape, int32_t, "craft_queue", BG_KIND_INT, .min = 1, .max = BG_MAX_QUEUE);
static const BgBalanceTable constants = {BG_CONSTANTS, &constant_shape};

static const BgField fields[] = {
    {BG_INT(BgCraftRule, levels, 0, BG_MAX_LEVEL)},
    {BG_LEVEL(BgCraftRule, smithy_level)},
    {BG_INT(BgCraftRule, smithy_step, 0, BG_MAX_LEVEL)},
    {BG_GOODS_COLUMNS(BgCraftRule, price)},
    {BG_HUNDREDTHS(BgCraftRule, price_growth, 100, 1000)},
    {BG_INT(BgCraftRule, seconds, 1, LONGEST)},
    {BG_HUNDREDTHS(BgCraftRule, time_growth, 100, 1000)},
    {BG_INT(BgCraftRule, smiths, 0, 10000)},
};
static const BgShape shape = BG_SHAPE(BgCraftRule, fields);

static void check_craft(const BgCraftRule *rule, const char *name, BgFlaws *flaws) {
    int steps = (int)bg_max(rule->levels - 1, 0);
    if (rule->smithy_level + steps * rule->smithy_step > BG_MAX_LEVEL) {
        bg_flaw(flaws, BG_SUSPECTS(&rule->smithy_step, &rule->smithy_level, &rule->levels),
                "The last level of %s needs a Smithy above level %d.", name, BG_MAX_LEVEL);
    }
    if (bg_compound(rule->seconds, rule->time_growth, steps) > LONGEST) {
        bg_flaw(flaws, BG_SUSPECTS(&rule->time_growth, &rule->seconds, &rule->levels),
                "The last level of %s takes more than a year.", name);
    }
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        const int32_t *price = &rule->price.of[resource];
        if (bg_compound(*price, rule->price_growth, steps) > BG_MAX_AMOUNT) {
            bg_flaw(flaws, BG_SUSPECTS(&rule->price_growth, price, &rule->levels),
                    "The last level of %s costs more than %d.", name, BG_MAX_AMOUNT);
        }
    }
}

static void check(const BgBalance *balance, BgFlaws *flaws) {
    for (int craft = 0; craft < bg_crafts.count; craft++) {
        const BgCraftRule *rule = bg_craft_rule(balance, craft);
        int found = flaws->count;
        bg_check_percents(&rule->price_growth, flaws);
        bg_check_percents(&rule->time_growth, flaws);
        if (flaws->count == found) {
            check_craft(rule, bg_crafts.names[craft], flaws);
        }
    }
}

static const BgBalanceTable crafts = {BG_KEYED_TABLE, &shape,     "crafts",
                                      "craft",        &bg_crafts, .check = check};

const BgCraftRule *bg_craft_rule(const BgBalance *balance, int32_t craft) {
    return (const BgCraftRule *)bg_lines(balance, &crafts).items + craft;
}

int32_t bg_craft_queue_length(const BgBalance *balance) {
    return *(const int32_t *)bg_lines(balance, &constants).items;
}

static const BgSources sources = {&bg_crafts};

const BgExtension bg_smithy_balance[] = {
    BG_EXTEND_ONE(bg_balance_tables, &constants),
    BG_EXTEND_ONE(bg_balance_tables, &crafts),
    BG_EXTEND_ONE(bg_effect_sources, &sources),
    {0},
};
