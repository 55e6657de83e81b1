#include "modules/horde/camps.h"

#include "contracts/chronicle.h"
#include "contracts/glory.h"
#include "contracts/population.h"
#include "contracts/season.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "modules/horde/balance.h"
#include "modules/horde/news.h"
#include "modules/horde/towns.h"

// Tiles from the town. A camp next to it would hide it on the map.
#define NEAREST 2
#define FARTHEST 12

#define WEEK (7 * BG_DAY)

static const BgField fields[] = {
    {BG_POINT(BgHordeCamp, tile)},
    {BG_TROOPS(BgHordeCamp, guards)},
    {BG_INT(BgHordeCamp, captives, 1, BG_MAX_PEOPLE)},
    {BG_COUNT(BgHordeCamp, glory)},
    {BG_TIME(BgHordeCamp, leaves_at)},
};
static const BgShape shape = BG_SHAPE(BgHordeCamp, fields);

static int64_t key_of(BgPoint tile) {
    return (int64_t)tile.y * BG_MAX_MAP_SIZE + tile.x + 1;
}

static uint64_t key_of_camp(const void *row) {
    return (uint64_t)key_of(((const BgHordeCamp *)row)->tile);
}

static BgTimerHandler move_on;

const BgTable bg_horde_camps_table = {88, "camps", &shape, BG_MANY_PER_PLAYER, .key = key_of_camp};
const BgTable bg_horde_camp_timers = BG_TIMERS(89, "camp_timers", move_on);

static const BgHordeCamp *camp_at(BgRealm *realm, BgPoint tile) {
    return bg_find(realm, &bg_horde_camps_table, (uint64_t)key_of(tile));
}

// Clear of its neighbours if there is room, since their pictures are wider than a tile.
static bool pitch(BgRealm *realm, BgPoint town, BgPoint *tile) {
    const BgWorld *world = bg_world(realm);
    BgClearing roomy = {town, NEAREST, FARTHEST / 2, .margin = 1, .way = (uint64_t)bg_now(realm)};
    BgClearing any = {town, NEAREST, FARTHEST};
    return (world->find_clearing(realm, &roomy, tile) || world->find_clearing(realm, &any, tile)) &&
           world->place(realm, *tile, BG_HORDE, 0);
}

static void strike(BgRealm *realm, const BgHordeCamp *camp) {
    bg_world(realm)->remove(realm, camp->tile);
    bg_unschedule(realm, &bg_horde_camp_timers, bg_owner_of(camp), bg_id_of(camp));
    bg_delete(realm, camp);
}

int32_t bg_captives_at_risk(BgRealm *realm, BgPlayerId player) {
    const BgPopulation *population = bg_population(realm);
    int32_t civilians = population->civilians(realm, player);
    int32_t spared =
        population->civilian_reserve(realm, player) + population->smiths(realm, player);
    return (int32_t)bg_clamp(civilians - spared, 0,
                             bg_scale_down(civilians, bg_horde_rules(realm)->captives_share));
}

void bg_take_captives(BgRealm *realm, BgPlayerId player, BgTroops raiders, int32_t glory) {
    const BgHordeRules *rules = bg_horde_rules(realm);
    BgHordeCamp camp = {
        .captives = bg_captives_at_risk(realm, player),
        .glory = (int32_t)bg_scale_down(glory, rules->rescue_glory_share),
        .leaves_at = bg_clamp(bg_calendar(realm).ends_at, bg_now(realm),
                              bg_now(realm) + (BgTime)rules->captives_hours * BG_HOUR),
    };
    if (camp.captives == 0 ||
        !pitch(realm, bg_world(realm)->site(realm, player).tile, &camp.tile)) {
        return;
    }
    camp.captives = bg_population(realm)->lead_away(realm, player, camp.captives);
    bg_apportion(bg_scale_up(bg_troops_total(raiders), rules->captives_guard_share), raiders.of,
                 BG_TROOP_TYPES, camp.guards.of);
    bg_put(realm, &bg_horde_camps_table, player, key_of(camp.tile), &camp);
    bg_schedule(realm, &bg_horde_camp_timers, player, camp.leaves_at, key_of(camp.tile));
    bg_tell_of_raid(realm, player,
                    &(BgRaidNews){BG_CAPTIVES_TAKEN, camp.tile, .captives = camp.captives,
                                  .until = camp.leaves_at});
}

static bool move_on(BgRealm *realm, BgPlayerId player, int64_t key) {
    const BgHordeCamp *camp = bg_get(realm, &bg_horde_camps_table, player, key);
    bg_require(realm, camp != NULL);
    strike(realm, camp);
    int32_t lost = bg_population(realm)->give_up(realm, player, camp->captives);
    bg_tell_of_raid(realm, player, &(BgRaidNews){BG_CAPTIVES_LOST, camp->tile, .captives = lost});
    return true;
}

static int32_t week_of_season(BgRealm *realm) {
    return (int32_t)(bg_max(bg_now(realm) - bg_calendar(realm).began_at, 0) / WEEK);
}

static int32_t earned_this_week(BgRealm *realm, BgPlayerId player) {
    const BgHordeTown *town = bg_horde_town(realm, player);
    return town->week == week_of_season(realm) ? town->rescue_glory : 0;
}

int32_t bg_rescue_glory_left(BgRealm *realm, BgPlayerId player) {
    return (int32_t)bg_max(
        bg_horde_rules(realm)->rescue_glory_per_week - earned_this_week(realm, player), 0);
}

int32_t bg_honour_helper(BgRealm *realm, BgPlayerId player, BgGlorySource source,
                         int64_t deserved) {
    int32_t glory = (int32_t)bg_min(deserved, bg_rescue_glory_left(realm, player));
    int32_t earned = earned_this_week(realm, player) + glory;
    BgHordeTown *town = bg_edit_horde_town(realm, player);
    town->week = week_of_season(realm);
    town->rescue_glory = earned;
    bg_glory(realm)->award(realm, player, source, glory);
    return glory;
}

// A rally's armies share the glory by head.
static void free_captives(BgRealm *realm, const BgHordeCamp *camp, const BgFightNews *fight) {
    BgPlayerId owner = bg_owner_of(camp);
    strike(realm, camp);
    int32_t freed = bg_population(realm)->send_home(realm, owner, camp->captives);
    int64_t heads = bg_troops_total(fight->battle.attacker.troops);
    bool came_along = false;
    for (const BgCompanyOutcome *part = fight->companies.items; part->side == BG_ATTACKER; part++) {
        BgPlayerId rescuer = part->company.owner;
        int32_t glory =
            bg_honour_helper(realm, rescuer, BG_GLORY_CAPTIVES,
                             (int64_t)camp->glory * bg_troops_total(part->company.troops) / heads);
        came_along |= rescuer.n == owner.n;
        bg_tell_of_raid(realm, rescuer,
                        &(BgRaidNews){BG_CAPTIVES_FREED, camp->tile, .glory = glory,
                                      .captives = freed, .other = owner});
    }
    if (!came_along) {
        bg_tell_of_raid(realm, owner,
                        &(BgRaidNews){BG_CAPTIVES_HOME, camp->tile, .captives = freed,
                                      .other = fight->attacker});
        bg_chronicle(realm)->write(realm, BG_RECORD,
                                   &(BgEntry){BG_DEED_RESCUE, fight->attacker, owner,
                                              .tile = camp->tile, .amount = freed});
    }
}

static void horde_update(BgRealm *realm, BgLandmark *landmark) {
    const BgHordeCamp *camp = camp_at(realm, landmark->tile);
    if (camp) {
        landmark->troops = camp->guards;
        landmark->amount = camp->captives;
        landmark->captives_of = bg_owner_of(camp);
        landmark->leaves_at = camp->leaves_at;
    }
}

// A forecast looks at the moment of arrival, when the camp may have moved on.
static BgTurnReason horde_obstacle(BgRealm *realm, BgPlayerId player, const BgLandmark *camp,
                                   bool setting_out) {
    (void)player, (void)setting_out;
    if (bg_now(realm) < camp->leaves_at) {
        return BG_NOT_TURNED;
    }
    bg_refusal_set(bg_refusal(realm), BG_NO_TARGET, "That camp has moved on.");
    return BG_TARGET_GONE;
}

static BgDefence muster(BgRealm *realm, const BgLandmark *camp) {
    BgCompany *guards = bg_scratch(realm, sizeof *guards);
    guards->troops = camp->troops;
    return (BgDefence){{guards, 1}};
}

// The captives are the prize. Goods would pay for losing a raid on purpose.
static BgGoods no_spoils(BgRealm *realm, const BgLandmark *camp, const BgDefence *defence,
                         int32_t carries) {
    (void)realm, (void)camp, (void)defence, (void)carries;
    return (BgGoods){0};
}

static bool suffer(BgRealm *realm, const BgLandmark *landmark, const BgFightNews *fight) {
    const BgHordeCamp *camp = camp_at(realm, landmark->tile);
    if (fight->battle.winner == BG_ATTACKER) {
        free_captives(realm, camp, fight);
    } else {
        BgHordeCamp weakened = *camp;
        weakened.guards = fight->battle.defender.survivors;
        bg_put(realm, &bg_horde_camps_table, bg_owner_of(camp), bg_id_of(camp), &weakened);
    }
    return true;
}

static const BgDefenceRule defence_rule = {muster, .spoils = no_spoils, .suffer = suffer};

BG_LANDMARK_RULE(BG_HORDE, horde, &defence_rule);

bool bg_forget_camps(BgRealm *realm, BgPlayerId player) {
    BG_EACH (BgHordeCamp, camp, realm, &bg_horde_camps_table, player) {
        strike(realm, camp);
    }
    return true;
}

static bool stands(BgRealm *realm, const BgHordeCamp *camp) {
    int32_t size = bg_settings(realm)->size;
    if (camp->tile.x >= size || camp->tile.y >= size || bg_id_of(camp) != key_of(camp->tile)) {
        return false;
    }
    BgList here = bg_world(realm)->landmarks(realm, camp->tile, 0);
    return here.count == 1 && ((const BgLandmark *)here.items)->target.kind == BG_HORDE;
}

bool bg_horde_camps_check(BgRealm *realm, BgPlayerId player) {
    int64_t captives = 0;
    BG_EACH (BgHordeCamp, camp, realm, &bg_horde_camps_table, player) {
        if (!stands(realm, camp)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "The Horde's camp at %d,%d is not on the map.",
                             camp->tile.x, camp->tile.y);
        }
        captives += camp->captives;
    }
    int32_t missed = bg_population(realm)->outsiders(realm, player).led_away;
    return (captives == missed ||
            bg_refuse(realm, BG_DAMAGED_SAVE, "The town misses %d people, and the camps hold %lld.",
                      missed, (long long)captives)) &&
           bg_timers_match(realm, &bg_horde_camp_timers, &bg_horde_camps_table, player);
}

void bg_horde_camps_mend(BgRealm *realm, BgPlayerId player) {
    int32_t missed = bg_population(realm)->outsiders(realm, player).led_away;
    BG_EACH (BgHordeCamp, camp, realm, &bg_horde_camps_table, player) {
        if (!stands(realm, camp)) {
            bg_unschedule(realm, &bg_horde_camp_timers, player, bg_id_of(camp));
            bg_delete(realm, camp);
        } else if (camp->captives > missed) {
            strike(realm, camp);
        } else {
            missed -= camp->captives;
        }
    }
    if (missed > 0) {
        bg_population(realm)->send_home(realm, player, missed);
    }
}
