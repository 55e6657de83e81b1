#include "modules/bots/balance.h"

#include "contracts/balance_tables.h"
#include "contracts/bogatyrs.h"
#include "contracts/settings.h"
#include "contracts/smithy.h"
#include "contracts/veche.h"

static const BgField constant_fields[] = {
    {BG_INT(BgConstants, bot_waking_hours, 12, 24)},
    {BG_INT(BgConstants, bot_visit_turns, 1, 5)},
    {BG_INT(BgConstants, bot_turn_minutes, 1, 5)},
    {BG_INT(BgConstants, bot_sight_tiles, 1, 32)},
    {BG_INT(BgConstants, bot_rest_hours, 0, BG_MAX_HOURS)},
    {BG_INT(BgConstants, bot_circle_size, 0, 200)},
};
static const BgShape constant_shape = BG_SHAPE(BgConstants, constant_fields);

static const BgField rule_fields[] = {
    {BG_INT(BgBotRules, bot_alarm_seconds, 1, BG_HOUR)},
    {BG_SHARE(BgBotRules, bot_guard_share)},
    {BG_SHARE(BgBotRules, bot_wary_guard_share)},
    {BG_SHARE(BgBotRules, bot_wary_army_share)},
    {BG_INT(BgBotRules, bot_grudge_days, 0, 365)},
    {BG_SHARE(BgBotRules, bot_answer_chance)},
    {BG_INT(BgBotRules, bot_scout_again_hours, 1, BG_MAX_HOURS)},
    {BG_INT(BgBotRules, bot_bread, 0, BG_MAX_AMOUNT)},
    {BG_INT(BgBotRules, bot_bread_hours, 1, BG_MAX_HOURS)},
    {BG_INT(BgBotRules, bot_people_circle_size, 0, 200)},
    {BG_INT(BgBotRules, bot_rally_hours, 1, 48)},
    {BG_SHARE(BgBotRules, bot_rally_share)},
    {BG_SHARE(BgBotRules, bot_keeps_for_outpost)},
};
static const BgShape rule_shape = BG_SHAPE(BgBotRules, rule_fields);
static const BgBalanceTable rules = {BG_CONSTANTS, &rule_shape};

const BgBotRules *bg_bot_rules(BgRealm *realm) {
    return bg_lines(bg_balance(realm), &rules).items;
}

static const BgField neighbour_fields[] = {
    {BG_LEVEL(BgNeighbourRule, town_hall_level)},
    {BG_LEVEL(BgNeighbourRule, building_level)},
    {BG_INT(BgNeighbourRule, wall_level, 0, BG_MAX_LEVEL)},
    {BG_INT(BgNeighbourRule, troops, 0, BG_MAX_SOLDIERS / BG_TROOP_TYPES), .keys = &bg_troop_types,
     .sparse = true, .flat = true},
    {BG_SHARE(BgNeighbourRule, stores_filled)},
};
static const BgShape neighbour_shape = BG_SHAPE(BgNeighbourRule, neighbour_fields);
static const BgNames ranks = {bg_numerals, BG_NEIGHBOUR_RANKS};

static const BgField character_fields[] = {
    {BG_INT(BgCharacterRule, visits_per_day, 1, 24)},
    {BG_SHARE(BgCharacterRule, army_share)},
    {BG_SHARE(BgCharacterRule, garrison_share)},
    {BG_HUNDREDTHS(BgCharacterRule, harvest_share, 0, 300)},
    {BG_SHARE(BgCharacterRule, least_chance)},
    {BG_SHARE(BgCharacterRule, loss_share)},
    {BG_SHARE(BgCharacterRule, wall_share)},
    {BG_INT(BgCharacterRule, fights_per_visit, 0, 20)},
    {BG_BOOL(BgCharacterRule, raids)},
    {BG_INT(BgCharacterRule, mix, 0, 100), .keys = &bg_troop_types, .sparse = true, .flat = true},
    {BG_HUNDREDTHS(BgCharacterRule, town_lure, 0, 400)},
    {BG_INT(BgCharacterRule, foresight_hours, 0, 240)},
    {BG_SHARE(BgCharacterRule, spare_share)},
    {BG_BOOL(BgCharacterRule, hall_first)},
    {BG_HUNDREDTHS(BgCharacterRule, levy, 0, 1000)},
    {BG_SHARE(BgCharacterRule, stand_chance)},
    {BG_SHARE(BgCharacterRule, lone_loss_share)},
    {BG_INT(BgCharacterRule, outposts, 0, 5)},
    {BG_SHARE(BgCharacterRule, outpost_share)},
    {BG_BOOL(BgCharacterRule, mans_outposts)},
    {BG_SHARE(BgCharacterRule, kiev_keeps)},
    {BG_BOOL(BgCharacterRule, trades)},
    {BG_SHARE(BgCharacterRule, feast_share)},
    {BG_BOOL(BgCharacterRule, feasts_for_glory)},
    {BG_SHARE(BgCharacterRule, craft_share)},
    {BG_INT(BgCharacterRule, charters, 0, 10), .keys = &bg_charters, .flat = true},
    {BG_INT(BgCharacterRule, crafts, 0, BG_MAX_LEVEL), .keys = &bg_crafts, .flat = true},
    {BG_BOOL(BgCharacterRule, leads)},
    {BG_SHARE(BgCharacterRule, prudence)},
    {BG_HUNDREDTHS(BgCharacterRule, generosity, 0, 200)},
    {BG_SHARE(BgCharacterRule, lair_share)},
    {BG_INT(BgCharacterRule, bogatyrs, 1, 10), .keys = &bg_bogatyr_keys, .flat = true},
    {BG_INT(BgCharacterRule, qualities, 1, 10), .keys = &bg_qualities, .flat = true},
};
static const BgShape character_shape = BG_SHAPE(BgCharacterRule, character_fields);

static const char *const turn_names[BG_CAST] = {"first", "second", "third", "fourth"};
static const BgNames turns = BG_NAMES(turn_names);
static const BgField cast_fields[] = {
    {BG_ENUM(BgCast, characters, bg_characters), .keys = &turns, .flat = true},
    {BG_HUNDREDTHS(BgCast, visits_share, 1, 100)},
};
static const BgShape cast_shape = BG_SHAPE(BgCast, cast_fields);
static const BgBalanceTable casts = {BG_KEYED_TABLE, &cast_shape, "difficulties", "difficulty",
                                     &bg_difficulties};

const BgCast *bg_cast(BgRealm *realm) {
    return (const BgCast *)bg_lines(bg_balance(realm), &casts).items +
           bg_settings(realm)->difficulty;
}

static const BgBalanceTable tables[] = {
    {BG_CONSTANTS, &constant_shape, BG_SHARED(constants)},
    {BG_KEYED_TABLE, &neighbour_shape, "neighbours", "rank", &ranks, BG_SHARED(neighbours)},
    {BG_KEYED_TABLE, &character_shape, "characters", "character", &bg_characters,
     BG_SHARED(characters)},
};

const BgExtension bg_bots_balance[] = {BG_EXTEND(bg_balance_tables, tables),
                                       BG_EXTEND_ONE(bg_balance_tables, &rules),
                                       BG_EXTEND_ONE(bg_balance_tables, &casts),
                                       {0}};
