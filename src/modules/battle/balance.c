#include "modules/battle/balance.h"

#include "contracts/balance_tables.h"

static const BgField constant_fields[] = {
    {BG_SHARE(BgConstants, famine_battle)},
    {BG_HUNDREDTHS(BgConstants, counter_bonus, 0, 400)},
    {BG_SHARE(BgConstants, fatigue_battle)},
    {BG_HUNDREDTHS(BgConstants, bonus_min, -100, 0)},
    {BG_HUNDREDTHS(BgConstants, bonus_max, 0, 1000)},
    {BG_SHARE(BgConstants, wall_bonus)},
    {BG_INT(BgConstants, siege_per_wall_level, 1, BG_MAX_SOLDIERS)},
    {BG_HUNDREDTHS(BgConstants, luck, 0, 50)},
    {BG_INT(BgConstants, luck_steps, 1, 2001)},
    {BG_SHARE(BgConstants, risk_low_from)},
    {BG_SHARE(BgConstants, risk_even_from)},
};
static const BgShape constant_shape = BG_SHAPE(BgConstants, constant_fields);

static const BgField point_fields[] = {
    {BG_SHARE(BgCurvePoint, ratio)},
    {BG_SHARE(BgCurvePoint, winner_loses)},
    {BG_SHARE(BgCurvePoint, loser_loses)},
};
static const BgShape point_shape = BG_SHAPE(BgCurvePoint, point_fields);
static const BgNames points = {bg_numerals, BG_CURVE_POINTS};

static void check_constants(const BgBalance *balance, BgFlaws *flaws) {
    const BgConstants *all = &balance->constants;
    const BgFixed *factors[] = {&all->famine_battle, &all->fatigue_battle, &all->counter_bonus,
                                &all->bonus_min,     &all->bonus_max,      &all->wall_bonus,
                                &all->luck};
    for (int i = 0; i < BG_COUNT_OF(factors); i++) {
        bg_check_percents(factors[i], flaws);
    }
    if (all->luck_steps % 2 == 0) {
        bg_flaw(flaws, BG_SUSPECTS(&all->luck_steps),
                "It must be odd, so that one step is no luck.");
    }
}

static void check_curve(const BgBalance *balance, BgFlaws *flaws) {
    const BgCurvePoint *curve = balance->losses;
    for (int point = 0; point < BG_CURVE_POINTS; point++) {
        const BgFixed *ratio = &curve[point].ratio;
        const BgFixed *before = &curve[point - (point > 0)].ratio;
        if ((point == 0 ? *ratio != 0 : *ratio <= *before) ||
            (point == BG_CURVE_POINTS - 1 && *ratio != BG_ONE)) {
            bg_flaw(flaws, BG_SUSPECTS(ratio, before), "The ratio must rise from 0 to 1.");
        }
    }
}

static const BgBalanceTable tables[] = {
    {BG_CONSTANTS, &constant_shape, BG_SHARED(constants), .check = check_constants},
    {BG_KEYED_TABLE, &point_shape, "losses", "point", &points, BG_SHARED(losses),
     .check = check_curve},
};

const BgExtension bg_battle_balance[] = {BG_EXTEND(bg_balance_tables, tables), {0}};
