#include "modules/chronicle/module.h"

#include "contracts/circle.h"
#include "contracts/march.h"
#include "contracts/settlement.h"
#include "contracts/world.h"
#include "core/groups.h"
#include "modules/chronicle/entries.h"
#include "modules/chronicle/results.h"
#include "modules/chronicle/view.h"

static bool on_act(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    static const BgDeed deeds[] = {BG_DEED_PEACE, BG_DEED_RAIDS, BG_DEED_SIEGE};
    BgSeasonAct act = BG_NEWS(BgActNews, event)->act;
    if (act != BG_ACT_OVER) {
        bg_entry_add(realm, BG_FIRST_TIME, &(BgEntry){deeds[act]});
        return true;
    }
    bool saved = bg_calendar(realm).result == BG_SAVED;
    bg_entry_add(realm, BG_FIRST_TIME, &(BgEntry){saved ? BG_DEED_SAVED : BG_DEED_FALLEN});
    bg_record_result(realm);
    return true;
}

// Neighbours begin with their levels and armies, so a first is a person's.
static void note_level(BgRealm *realm, BgDeed deed, BgPlayerId player, int32_t level) {
    if (bg_is_human(realm, player) && level >= bg_chronicle_limits(realm)->chronicle_least_level) {
        bg_entry_write(realm, BG_RECORD, &(BgEntry){deed, player, .amount = level});
    }
}

static bool on_town_hall(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    note_level(realm, BG_DEED_TOWN_HALL, event->player, BG_NEWS(BgBuildingNews, event)->level);
    return true;
}

// The page is public, so it takes no battle that its attacker was too few to learn about.
static bool on_battle(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgFightNews *fight = BG_NEWS(BgFightNews, event);
    const BgOutcome *battle = &fight->battle;
    if (event->player.n != fight->attacker.n || battle->luck == BG_UNTOLD) {
        return true;
    }
    if (fight->target.kind == BG_CAMP && battle->winner == BG_ATTACKER) {
        note_level(realm, BG_DEED_CAMP, event->player, fight->target.level);
    }
    int32_t fallen =
        bg_troops_total(battle->attacker.losses) + bg_troops_total(battle->defender.losses);
    if (fight->target.kind == BG_CITY &&
        fallen >= bg_chronicle_limits(realm)->chronicle_least_fallen) {
        bg_entry_write(realm, BG_RECORD,
                       &(BgEntry){BG_DEED_GREAT_BATTLE, fight->attacker, fight->target.player,
                                  .tile = fight->tile, .amount = fallen});
    }
    return true;
}

static bool on_joining(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    BgCircleId circle = BG_NEWS(BgCircleNews, event)->circle;
    if (bg_is_human(realm, event->player) && bg_circle(realm)->members(realm, circle).count == 1) {
        bg_entry_write(realm, BG_FIRST_TIME,
                       &(BgEntry){BG_DEED_CIRCLE, event->player, .circle = circle});
    }
    return true;
}

// Season has already turned to the page that the new game will fill.
static bool resetting(BgRealm *realm) {
    bg_group_delete(realm, &bg_entries_table, bg_calendar(realm).number);
    return true;
}

static const BgSubscription subscriptions[] = {
    {BG_ACT_BEGAN, on_act},
    {BG_TOWN_HALL_LEVEL_CHANGED, on_town_hall},
    {BG_BATTLE_FOUGHT, on_battle},
    {BG_CIRCLE_JOINED, on_joining},
    {0},
};

static const BgTable *const tables[] = {&bg_entries_table, &bg_results_table, &bg_places_table,
                                        &bg_circle_places_table, NULL};
static const BgSection section = {
    "chronicle",           1, tables, .outlives_restart = true, .outlives_reset = true,
    .resetting = resetting};

static const BgExtension extensions[] = {
    BG_EXTEND_ONE(bg_balance_tables, &bg_chronicle_rules), BG_EXTEND_WITH(bg_chronicle_views), {0}};

static const BgChronicle contract = {bg_entry_write};

const BgModule bg_chronicle_module = {"chronicle", BG_CHRONICLE,  &contract,
                                      &section,    subscriptions, .extensions = extensions};
