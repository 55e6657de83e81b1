#include "modules/journeys/balance.h"

#include "modules/journeys/stories.h"

static const BgField constant_fields[] = {
    {BG_INT(BgJourneyConstants, journey_offers, 1, 10)},
    {BG_INT(BgJourneyConstants, journey_offer_hours, 1, BG_MAX_HOURS)},
    {BG_INT(BgJourneyConstants, opening_wound_minutes, 1, 1440)},
    {BG_SHARE(BgJourneyConstants, test_chance)},
    {BG_SHARE(BgJourneyConstants, test_chance_per_point)},
    {BG_HUNDREDTHS(BgJourneyConstants, test_chance_least, 0, 50)},
    {BG_HUNDREDTHS(BgJourneyConstants, test_chance_most, 50, 100)},
};
static const BgShape constant_shape = BG_SHAPE(BgJourneyConstants, constant_fields);

static const BgField level_fields[] = {
    {BG_HUNDREDTHS(BgJourneyLevel, goods, 1, 100000)},
    {BG_INT(BgJourneyLevel, lair_band, 1, BG_MAX_SOLDIERS)},
};
static const BgShape level_shape = BG_SHAPE(BgJourneyLevel, level_fields);
static const BgNames levels = {bg_numerals, BG_MAX_LEVEL};

static const BgField lair_fields[] = {
    {BG_INT(BgLairRule, mix, 0, 100), .keys = &bg_troop_types, .sparse = true, .flat = true},
    {BG_INT(BgLairRule, loot_per_head, 0, 10000)},
    {BG_INT(BgLairRule, crystals, 0, BG_MAX_AMOUNT)},
    {BG_INT(BgLairRule, glory, 0, BG_MAX_AMOUNT)},
};
static const BgShape lair_shape = BG_SHAPE(BgLairRule, lair_fields);

static void check_lairs(const BgBalance *balance, BgFlaws *flaws);

static const BgBalanceTable constants = {BG_CONSTANTS, &constant_shape};
static const BgBalanceTable level_rules = {BG_KEYED_TABLE, &level_shape, "journey_levels", "level",
                                           &levels};
static const BgBalanceTable lair_rules = {
    BG_KEYED_TABLE, &lair_shape, "lairs", "foe", &bg_foe_keys, .check = check_lairs,
};

static void check_lairs(const BgBalance *balance, BgFlaws *flaws) {
    const BgLairRule *rules = bg_lines(balance, &lair_rules).items;
    for (int foe = 0; foe < bg_foe_keys.count; foe++) {
        const int32_t *mix = rules[foe].mix.of;
        if (bg_troops_total(rules[foe].mix) == 0) {
            bg_flaw(flaws, BG_SUSPECTS(&mix[BG_INFANTRY], &mix[BG_ARCHER], &mix[BG_CAVALRY]),
                    "A lair's band needs a weight for some troop type.");
        }
    }
}

const BgJourneyConstants *bg_journey_constants(BgRealm *realm) {
    return bg_lines(bg_balance(realm), &constants).items;
}

const BgJourneyLevel *bg_journey_level(BgRealm *realm, int32_t town_hall) {
    return (const BgJourneyLevel *)bg_lines(bg_balance(realm), &level_rules).items + town_hall - 1;
}

const BgLairRule *bg_lair_rule(BgRealm *realm, BgFoe foe) {
    return (const BgLairRule *)bg_lines(bg_balance(realm), &lair_rules).items + foe - 1;
}

const BgExtension bg_journeys_balance[] = {
    BG_EXTEND_ONE(bg_balance_tables, &constants),
    BG_EXTEND_ONE(bg_balance_tables, &level_rules),
    BG_EXTEND_ONE(bg_balance_tables, &lair_rules),
    BG_EXTEND(bg_balance_tables, bg_story_tables),
    {0},
};
