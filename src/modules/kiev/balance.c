#include "modules/kiev/balance.h"

#include "contracts/mixes.h"

static const char *const kind_names[] = {"spears", "bows", "riders", "kalin"};
const BgNames bg_regiment_kinds = BG_NAMES_WITH(kind_names, .name = "RegimentKind");

static const BgField rule_fields[] = {
    {BG_INT(BgKievRules, kiev_visited_days, 1, 365)},
    {BG_SHARE(BgKievRules, kiev_holds_share)},
    {BG_HUNDREDTHS(BgKievRules, kiev_regiment_towns, 10, 500)},
    {BG_HUNDREDTHS(BgKievRules, kiev_guard_share, 1, 50)},
    {BG_HUNDREDTHS(BgKievRules, kiev_guard_towns, 50, 1000)},
    {BG_RATE(BgKievRules, kiev_glory_per_foe)},
    {BG_RATE(BgKievRules, kiev_glory_per_good)},
};
static const BgShape rule_shape = BG_SHAPE(BgKievRules, rule_fields);
static const BgBalanceTable rules = {BG_CONSTANTS, &rule_shape};

// With the ranges above, no regiment passes BG_MAX_SOLDIERS.
static const BgField levy_fields[] = {{BG_INT(BgKievLevy, host, 0, BG_MAX_SOLDIERS / 10)},
                                      {BG_INT(BgKievLevy, goods, 0, 1000000)}};
static const BgShape levy_shape = BG_SHAPE(BgKievLevy, levy_fields);
static const BgNames levels = {bg_numerals, BG_MAX_LEVEL};

static void check(const BgBalance *balance, BgFlaws *flaws);

static const BgBalanceTable levies = {BG_KEYED_TABLE, &levy_shape, "kiev", "level", &levels};
static const BgBalanceTable regiments = {BG_KEYED_TABLE, &bg_mix_shape,      "regiments",
                                         "regiment",     &bg_regiment_kinds, .check = check};

static void check(const BgBalance *balance, BgFlaws *flaws) {
    bg_check_mixes(bg_lines(balance, &regiments), flaws);
}

const BgKievRules *bg_kiev_rules(BgRealm *realm) {
    return bg_lines(bg_balance(realm), &rules).items;
}

BgKievLevy bg_kiev_levy(BgRealm *realm, int32_t town_hall_level) {
    return ((const BgKievLevy *)bg_lines(bg_balance(realm), &levies).items)[town_hall_level - 1];
}

BgTroops bg_regiment_mix(BgRealm *realm, BgRegimentKind kind) {
    return ((const BgTroops *)bg_lines(bg_balance(realm), &regiments).items)[kind];
}

const BgExtension bg_kiev_balance[] = {BG_EXTEND_ONE(bg_balance_tables, &rules),
                                       BG_EXTEND_ONE(bg_balance_tables, &levies),
                                       BG_EXTEND_ONE(bg_balance_tables, &regiments),
                                       {0}};
