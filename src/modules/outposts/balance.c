#include "modules/outposts/balance.h"

#include "contracts/mixes.h"
#include "contracts/season.h"
#include "core/clock.h"

static const char *const kind_names[] = {"ford", "pass", "abatis"};
const BgNames bg_outpost_kinds = BG_NAMES_WITH(kind_names, .name = "OutpostKind");

static const BgField rule_fields[] = {
    {BG_INT(BgOutpostRules, towns_per_outpost, 2, 1000)},
    {BG_INT(BgOutpostRules, least_outposts, 0, 20)},
    {BG_INT(BgOutpostRules, outpost_horde_first, 1, BG_MAX_SOLDIERS)},
    {BG_INT(BgOutpostRules, outpost_horde_last, 1, BG_MAX_SOLDIERS)},
    {BG_INT(BgOutpostRules, outpost_horde_return_hours, 1, BG_MAX_HOURS)},
    {BG_INT(BgOutpostRules, outpost_warning_hours, 0, 48)},
    {BG_INT(BgOutpostRules, outpost_raid_hours, 1, BG_MAX_HOURS)},
    {BG_INT(BgOutpostRules, outpost_raid_warning_hours, 1, BG_MAX_HOURS)},
    {BG_SHARE(BgOutpostRules, outpost_raid_share)},
    {BG_RATE(BgOutpostRules, outpost_glory_per_hour)},
    {BG_INT(BgOutpostRules, outpost_wall, 0, BG_MAX_LEVEL)},
    {BG_INT(BgOutpostRules, outpost_wall_goods, 1, 100000)},
    {BG_HUNDREDTHS(BgOutpostRules, outpost_wall_growth, 100, 200)},
    {BG_INT(BgOutpostRules, outpost_shelter_tiles, 0, 1000)},
};
static const BgShape rule_shape = BG_SHAPE(BgOutpostRules, rule_fields);

static void check(const BgBalance *balance, BgFlaws *flaws);
static void check_design(const BgBalance *balance, BgFlaws *flaws);

static const BgBalanceTable rules = {BG_CONSTANTS, &rule_shape, .check = check,
                                     .check_design = check_design};
static const BgBalanceTable kinds = {BG_KEYED_TABLE, &bg_mix_shape, "outposts", "kind",
                                     &bg_outpost_kinds};

static void check(const BgBalance *balance, BgFlaws *flaws) {
    const BgOutpostRules *all = bg_lines(balance, &rules).items;
    bg_check_percents(&all->outpost_wall_growth, flaws);
    bg_check_mixes(bg_lines(balance, &kinds), flaws);
}

static void check_design(const BgBalance *balance, BgFlaws *flaws) {
    const BgOutpostRules *all = bg_lines(balance, &rules).items;
    if (all->outpost_warning_hours > balance->constants.rally_hours) {
        bg_flaw(flaws, BG_SUSPECTS(&all->outpost_warning_hours, &balance->constants.rally_hours),
                "outpost_warning_hours is above rally_hours, so no rally could go to an outpost.");
    }
}

const BgOutpostRules *bg_outpost_rules(BgRealm *realm) {
    return bg_lines(bg_balance(realm), &rules).items;
}

BgTroops bg_horde_at_outpost(BgRealm *realm, BgOutpostKind kind, BgFixed share) {
    BgCalendar season = bg_calendar(realm);
    if (!bg_season_runs(&season)) {
        return (BgTroops){0};
    }
    const BgOutpostRules *all = bg_outpost_rules(realm);
    int64_t days = bg_divide_up(season.ends_at - season.raids_at, BG_DAY);
    int64_t day = bg_clamp((bg_now(realm) - season.raids_at) / BG_DAY, 0, days);
    int64_t heads = all->outpost_horde_first +
                    (all->outpost_horde_last - all->outpost_horde_first) * day / days;
    const BgTroops *mixes = bg_lines(bg_balance(realm), &kinds).items;
    return bg_troops_mixed((int32_t)bg_scale_up(heads, share), mixes[kind]);
}

int32_t bg_outpost_wall_price(BgRealm *realm, int32_t level) {
    const BgOutpostRules *all = bg_outpost_rules(realm);
    return (int32_t)bg_compound(all->outpost_wall_goods, all->outpost_wall_growth, level);
}

const BgExtension bg_outposts_balance[] = {
    BG_EXTEND_ONE(bg_balance_tables, &rules), BG_EXTEND_ONE(bg_balance_tables, &kinds), {0}};
