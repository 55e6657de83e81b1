#include "modules/horde/balance.h"

#include "contracts/balance_tables.h"

// With the greatest growth and effect, a raid still fits one side of a battle.
#define MOST_RAIDERS 1000

static const BgField constant_fields[] = {
    {BG_INT(BgHordeRules, raid_every_hours, 2, BG_MAX_HOURS)},
    {BG_INT(BgHordeRules, raid_spread_hours, 0, BG_MAX_HOURS)},
    {BG_INT(BgHordeRules, raid_warning_hours, 1, BG_MAX_HOURS)},
    {BG_INT(BgHordeRules, raid_spares_days, 0, 365)},
    {BG_INT(BgHordeRules, raid_road_tiles, 1, 100)},
    {BG_HUNDREDTHS(BgHordeRules, raid_growth, 0, 900)},
    {BG_INT(BgHordeRules, raid_spoils_per_raider, 0, 1000)},
    {BG_HUNDREDTHS(BgHordeRules, tribute_rise, 0, 1000)},
    {BG_SHARE(BgHordeRules, captives_share)},
    {BG_INT(BgHordeRules, captives_hours, 1, BG_MAX_HOURS)},
    {BG_SHARE(BgHordeRules, captives_guard_share)},
    {BG_SHARE(BgHordeRules, rescue_glory_share)},
    {BG_INT(BgHordeRules, rescue_glory_per_week, 0, BG_MAX_AMOUNT)},
};
static const BgShape constant_shape = BG_SHAPE(BgHordeRules, constant_fields);

static const BgField raid_fields[] = {
    {BG_INT(BgRaidRule, troops, 0, MOST_RAIDERS), .keys = &bg_troop_types, .sparse = true,
     .flat = true},
    {BG_GOODS_COLUMNS(BgRaidRule, tribute)},
    {BG_INT(BgRaidRule, glory, 0, BG_MAX_AMOUNT)},
};
static const BgShape raid_shape = BG_SHAPE(BgRaidRule, raid_fields);
static const BgNames levels = {bg_numerals, BG_MAX_LEVEL};

static void check_constants(const BgBalance *balance, BgFlaws *flaws);

static const BgBalanceTable constants = {BG_CONSTANTS, &constant_shape, .check = check_constants};
static const BgBalanceTable raids = {BG_KEYED_TABLE, &raid_shape, "raids", "level", &levels};

static void check_constants(const BgBalance *balance, BgFlaws *flaws) {
    const BgHordeRules *rules = bg_lines(balance, &constants).items;
    if (rules->raid_spread_hours + rules->raid_warning_hours > rules->raid_every_hours) {
        bg_flaw(flaws,
                BG_SUSPECTS(&rules->raid_every_hours, &rules->raid_spread_hours,
                            &rules->raid_warning_hours),
                "A wave must land before the next sets out: raid_spread_hours and "
                "raid_warning_hours may not add up to more than raid_every_hours.");
    }
}

const BgHordeRules *bg_horde_rules(BgRealm *realm) {
    return bg_lines(bg_balance(realm), &constants).items;
}

const BgRaidRule *bg_raid_rule(BgRealm *realm, int32_t town_hall_level) {
    return (const BgRaidRule *)bg_lines(bg_balance(realm), &raids).items + town_hall_level - 1;
}

const BgExtension bg_horde_balance[] = {
    BG_EXTEND_ONE(bg_balance_tables, &constants), BG_EXTEND_ONE(bg_balance_tables, &raids), {0}};
