#include "modules/outposts/holding.h"

#include "contracts/circle.h"
#include "contracts/glory.h"
#include "contracts/objectives.h"
#include "contracts/season.h"
#include "contracts/settings.h"
#include "core/clock.h"
#include "core/transaction.h"

// One for each kind, and one for a town near any.
static const char *const source_names[] = {"outpost_ford", "outpost_pass", "outpost_abatis",
                                           "outpost_near"};
static const BgNames sources = BG_NAMES(source_names);
const BgSources bg_outpost_sources = {&sources};

// How far from an outpost the Horde's raid on it sets out.
#define RAID_TILES 12

void bg_outpost_effects_refresh(BgRealm *realm, BgPlayerId player) {
    bool due[BG_COUNT_OF(source_names)] = {0};
    BgCircleId circle = bg_circle(realm)->circle_of(realm, player);
    BG_EACH_IN_GROUP (BgHolding, holding, realm, &bg_holdings_table, circle.n) {
        const BgOutpost *outpost = bg_outpost(realm, holding->outpost);
        int64_t reach = bg_outpost_rules(realm)->outpost_shelter_tiles;
        due[outpost->kind] = true;
        due[BG_OUTPOST_KINDS] |=
            bg_distance_squared(outpost->tile, bg_world(realm)->site(realm, player).tile) <=
            reach * reach;
    }
    for (int i = 0; i < sources.count; i++) {
        if (bg_effects(realm)->level(realm, player, source_names[i], (BgMarchId){0}) != due[i]) {
            bg_effects(realm)->set(realm, player, (BgSourceState){source_names[i], due[i]});
        }
    }
}

static BgTimerId next_hour(BgRealm *realm, const BgOutpost *outpost) {
    return bg_schedule(realm, &bg_outpost_hours, BG_REALM, bg_now(realm) + BG_HOUR,
                       bg_id_of(outpost));
}

static void take(BgRealm *realm, const BgOutpost *outpost, BgPlayerId player) {
    BgOutpost held = *outpost;
    held.circle = bg_circle(realm)->circle_of(realm, player);
    held.held_since = bg_now(realm);
    held.timer = next_hour(realm, outpost);
    bg_require(realm, held.circle.n != 0);
    outpost = bg_outpost_store(realm, outpost, &held);
    bg_group_add(realm, &bg_holdings_table, held.circle.n, &(BgHolding){bg_id_of(outpost)});
    bg_outpost_tell(realm, outpost, BG_OUTPOST_TAKEN, 0);
}

static void give_up(BgRealm *realm, const BgOutpost *outpost) {
    const BgOutpostRules *rules = bg_outpost_rules(realm);
    bg_outpost_tell(realm, outpost, BG_OUTPOST_LOST, 0);
    BG_EACH_IN_GROUP (BgHolding, holding, realm, &bg_holdings_table, outpost->circle.n) {
        if (holding->outpost == bg_id_of(outpost)) {
            bg_delete(realm, holding);
        }
    }
    const BgTimer *timer = bg_get(realm, &bg_outpost_hours, BG_REALM, outpost->timer.n);
    if (timer) {
        bg_delete(realm, timer);
    }
    BgTime back_at = bg_now(realm) + (BgTime)rules->outpost_horde_return_hours * BG_HOUR;
    bg_outpost_store(
        realm, outpost,
        &(BgOutpost){outpost->tile, outpost->kind, rules->outpost_wall, .horde_back_at = back_at});
}

static void announce_arrival(BgRealm *realm, const BgOutpost *outpost, const BgPostedArmy *army) {
    BgMarch march = bg_world(realm)->march(realm, army->owner, army->march);
    bool attacks = march.plan.mission == BG_ATTACK;
    bg_outpost_tell(realm, outpost, attacks ? BG_OUTPOST_THREATENED : BG_OUTPOST_CHANGED,
                    attacks ? march.arrives_at : 0);
}

void bg_outpost_note(BgRealm *realm, BgPoint tile, BgPlayerId owner, BgMarchId march,
                     BgMarchState state) {
    const BgOutpost *outpost = bg_outpost_at(realm, tile);
    if (!outpost) {
        return;
    }
    if (state == BG_OUTBOUND) {
        announce_arrival(realm, outpost,
                         bg_group_add(realm, &bg_posted_armies_table, bg_id_of(outpost),
                                      &(BgPostedArmy){owner, march}));
        return;
    }
    bool known = false;
    int32_t stationed = 0;
    BG_EACH_POSTED(army, realm, outpost) {
        if (army->march.n != march.n) {
            stationed += army->stationed;
            continue;
        }
        known = true;
        if (state == BG_STATIONED) {
            ((BgPostedArmy *)bg_edit(realm, army))->stationed = true;
            stationed++;
        } else {
            bg_delete(realm, army);
        }
    }
    if (stationed > 0 && outpost->circle.n == 0) {
        take(realm, outpost, owner);
    } else if (stationed == 0 && outpost->circle.n != 0) {
        give_up(realm, outpost);
    } else if (known) {
        bg_outpost_tell(realm, outpost, BG_OUTPOST_CHANGED, 0);
    }
}

// By head. What is less than a whole point waits with the army for the next hour.
static void share_glory(BgRealm *realm, const BgOutpost *outpost) {
    int64_t heads = bg_max(bg_troops_total(bg_outpost_defenders(realm, outpost)), 1);
    BG_EACH_POSTED(army, realm, outpost) {
        if (army->stationed) {
            BgMarch march = bg_world(realm)->march(realm, army->owner, army->march);
            BgFixed glory = army->glory + bg_outpost_rules(realm)->outpost_glory_per_hour *
                                              bg_troops_total(march.plan.troops) / heads;
            bg_glory(realm)->award(realm, army->owner, BG_GLORY_OUTPOSTS, glory / BG_ONE);
            ((BgPostedArmy *)bg_edit(realm, army))->glory = glory % BG_ONE;
        }
    }
}

// From the steppe, which lies to the east.
static bool raid(BgRealm *realm, const BgOutpost *outpost) {
    const BgOutpostRules *rules = bg_outpost_rules(realm);
    BgMarchPlan plan = {BG_ATTACK, outpost->tile,
                        bg_horde_at_outpost(realm, outpost->kind, rules->outpost_raid_share)};
    BgTime seconds = (BgTime)rules->outpost_raid_warning_hours * BG_HOUR;
    BgPoint from = {(int32_t)bg_min(outpost->tile.x + RAID_TILES, bg_settings(realm)->size - 1),
                    outpost->tile.y};
    return bg_troops_total(plan.troops) == 0 ||
           bg_now(realm) + seconds >= bg_calendar(realm).ends_at ||
           bg_world(realm)->launch(realm, from, seconds, &plan, &(BgMarchId){0});
}

static bool hour_passes(BgRealm *realm, BgPlayerId owner, int64_t id) {
    (void)owner;
    const BgOutpost *outpost = bg_outpost(realm, id);
    bg_require(realm, outpost != NULL);
    BgCalendar season = bg_calendar(realm);
    BgOutpost later = *outpost;
    later.timer = bg_season_runs(&season) ? next_hour(realm, outpost) : (BgTimerId){0};
    outpost = bg_outpost_store(realm, outpost, &later);
    if (!bg_season_runs(&season)) {
        return true;
    }
    share_glory(realm, outpost);
    // The raids keep the season's calendar, so giving an outpost up and taking it again dodges
    // none.
    int64_t hour = (bg_now(realm) - season.raids_at) / BG_HOUR + 7 * id;
    return hour % bg_outpost_rules(realm)->outpost_raid_hours != 0 || raid(realm, outpost);
}

const BgTable bg_outpost_hours = BG_REALM_TIMERS(117, "hour_timers", hour_passes);

bool bg_outpost_hours_check(BgRealm *realm) {
    BG_EACH (BgTimer, timer, realm, &bg_outpost_hours, BG_REALM) {
        const BgOutpost *outpost = bg_outpost(realm, timer->subject);
        if (!outpost || outpost->circle.n == 0 || outpost->timer.n != bg_id_of(timer)) {
            return bg_refuse(realm, BG_DAMAGED_SAVE, "A timer is for no outpost that is held.");
        }
    }
    return true;
}
