#include "modules/kiev/balance.h"

#include "contracts/mixes.h"

static const char *const kind_names[] = {"spears", "bows", "riders", "kalin"};
const BgNames bg_regiment_kinds = BG_NAMES_WITH(kind_names, .name = "RegimentKind");

static const BgField rule_fields[] = {
    {BG_INT(BgKievRules, kiev_visited_days, 1, 365)},
    {BG_LEVEL(BgKievRules, kiev_town_hall_level)},
    {BG_SHARE(BgKievRules, kiev_host_per_person)},
    {BG_HUNDREDTHS(BgKievRules, kiev_goods_per_person, 0, 10000)},
    {BG_SHARE(BgKievRules, kiev_holds_share)},
    {BG_HUNDREDTHS(BgKievRules, kiev_regiment_towns, 10, 500)},
    {BG_HUNDREDTHS(BgKievRules, kiev_guard_share, 1, 50)},
    {BG_HUNDREDTHS(BgKievRules, kiev_guard_towns, 50, 1000)},
    {BG_RATE(BgKievRules, kiev_glory_per_foe)},
    {BG_RATE(BgKievRules, kiev_glory_per_good)},
};
static const BgShape rule_shape = BG_SHAPE(BgKievRules, rule_fields);
static const BgBalanceTable rules = {BG_CONSTANTS, &rule_shape};

static void check(const BgBalance *balance, BgFlaws *flaws);

static const BgBalanceTable regiments = {BG_KEYED_TABLE, &bg_mix_shape,      "regiments",
                                         "regiment",     &bg_regiment_kinds, .check = check};

static void check(const BgBalance *balance, BgFlaws *flaws) {
    bg_check_mixes(bg_lines(balance, &regiments), flaws);
}

const BgKievRules *bg_kiev_rules(BgRealm *realm) {
    return bg_lines(bg_balance(realm), &rules).items;
}

BgTroops bg_regiment_mix(BgRealm *realm, BgRegimentKind kind) {
    return ((const BgTroops *)bg_lines(bg_balance(realm), &regiments).items)[kind];
}

const BgExtension bg_kiev_balance[] = {
    BG_EXTEND_ONE(bg_balance_tables, &rules), BG_EXTEND_ONE(bg_balance_tables, &regiments), {0}};
