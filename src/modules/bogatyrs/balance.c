#include "modules/bogatyrs/balance.h"

static const BgField constant_fields[] = {
    {BG_LEVEL(BgBogatyrConstants, second_bogatyr_town_hall)},
    {BG_LEVEL(BgBogatyrConstants, third_bogatyr_town_hall)},
    {BG_INT(BgBogatyrConstants, bogatyr_rest_minutes, 1, 1440)},
    {BG_INT(BgBogatyrConstants, bogatyr_swap_hours, 0, BG_MAX_HOURS)},
    {BG_INT(BgBogatyrConstants, victory_experience, 0, 10000)},
    {BG_INT(BgBogatyrConstants, bylina_experience, 0, 10000)},
};
static const BgShape constant_shape = BG_SHAPE(BgBogatyrConstants, constant_fields);

static const BgField rule_fields[] = {
    {BG_INT(BgBogatyrRule, qualities, 1, BG_MAX_QUALITY), .keys = &bg_qualities, .flat = true},
    {BG_BOOL(BgBogatyrRule, first)},
};
static const BgShape rule_shape = BG_SHAPE(BgBogatyrRule, rule_fields);

typedef struct {
    int32_t experience;
} LevelRule;

static const BgField level_fields[] = {{BG_INT(LevelRule, experience, 0, BG_MAX_AMOUNT)}};
static const BgShape level_shape = BG_SHAPE(LevelRule, level_fields);
static const BgNames levels = {bg_numerals, BG_MAX_LEVEL};

static void check_first(const BgBalance *balance, BgFlaws *flaws);
static void check_levels(const BgBalance *balance, BgFlaws *flaws);

static const BgBalanceTable constants = {BG_CONSTANTS, &constant_shape};
static const BgBalanceTable rules = {
    BG_KEYED_TABLE, &rule_shape, "bogatyrs", "bogatyr", &bg_bogatyr_keys, .check = check_first,
};
static const BgBalanceTable level_rules = {
    BG_KEYED_TABLE, &level_shape, "bogatyr_levels", "level", &levels, .check = check_levels,
};

static void check_first(const BgBalance *balance, BgFlaws *flaws) {
    const BgBogatyrRule *lines = bg_lines(balance, &rules).items;
    BgSuspects suspects = {0};
    for (int i = 0; i < bg_bogatyr_keys.count; i++) {
        if (lines[i].first) {
            return;
        }
        suspects.of[i] = &lines[i].first;
    }
    bg_flaw(flaws, suspects, "No bogatyr can be a town's first.");
}

static void check_levels(const BgBalance *balance, BgFlaws *flaws) {
    const LevelRule *lines = bg_lines(balance, &level_rules).items;
    if (lines[0].experience != 0) {
        bg_flaw(flaws, BG_SUSPECTS(&lines[0].experience), "Level 1 needs no experience.");
    }
    for (int i = 1; i < BG_MAX_LEVEL; i++) {
        if (lines[i].experience <= lines[i - 1].experience) {
            bg_flaw(flaws, BG_SUSPECTS(&lines[i].experience, &lines[i - 1].experience),
                    "Each level needs more experience than the one before.");
        }
    }
}

const BgBogatyrConstants *bg_bogatyr_constants(BgRealm *realm) {
    return bg_lines(bg_balance(realm), &constants).items;
}

const BgBogatyrRule *bg_bogatyr_rule(BgRealm *realm, BgBogatyr bogatyr) {
    return (const BgBogatyrRule *)bg_lines(bg_balance(realm), &rules).items + bogatyr - 1;
}

int32_t bg_level_experience(BgRealm *realm, int32_t level) {
    return ((const LevelRule *)bg_lines(bg_balance(realm), &level_rules).items)[level - 1]
        .experience;
}

const BgExtension bg_bogatyrs_balance[] = {
    BG_EXTEND_ONE(bg_balance_tables, &constants),
    BG_EXTEND_ONE(bg_balance_tables, &rules),
    BG_EXTEND_ONE(bg_balance_tables, &level_rules),
    {0},
};
