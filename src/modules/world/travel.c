#include "modules/world/travel.h"

#include "contracts/alerts.h"
#include "contracts/army.h"
#include "contracts/attendance.h"
#include "contracts/economy.h"
#include "contracts/population.h"
#include "modules/world/lookup.h"
#include "modules/world/rallies.h"
#include "modules/world/targets.h"
#include "modules/world/visitors.h"

static BgMarchNews news_of(BgRealm *realm, const BgMarchRow *march) {
    return (BgMarchNews){bg_march_id(march),
                         march->mission,
                         march->tile,
                         march->target,
                         bg_march_troops(realm, march),
                         march->reason,
                         march->cargo};
}

// An event of the realm's would go to every player.
static void tell_owner(BgRealm *realm, BgEventKind kind, const BgMarchRow *march) {
    if (bg_owner_of(march).n != 0) {
        BgMarchNews news = news_of(realm, march);
        bg_publish(realm, &(BgEvent){kind, bg_now(realm), bg_owner_of(march), &news});
    }
}

const BgTimer *bg_march_timer(BgRealm *realm, const BgMarchRow *march) {
    BgPlayerId owner = bg_owner_of(march);
    return owner.n == 0 ? bg_get(realm, &bg_march_timers, owner, march->timer.n)
                        : bg_timer_for(realm, &bg_march_timers, owner, bg_id_of(march));
}

static void drop_timer(BgRealm *realm, const BgMarchRow *march) {
    const BgTimer *timer = bg_march_timer(realm, march);
    if (timer) {
        bg_delete(realm, timer);
    }
}

static void tell_target(BgRealm *realm, const BgMarchRow *march, bool over) {
    bg_visitors_note(realm, march, over);
    const BgLandmarkRule *kind = bg_landmark_rule(realm, march->target.kind);
    if (kind->note) {
        kind->note(realm, march->tile, bg_owner_of(march), bg_march_id(march),
                   over ? BG_RETURNING : march->state);
    }
}

// Begins a state that lasts `seconds`, and keeps the timer and the target's warning in step.
static void enter(BgRealm *realm, const BgMarchRow *march, BgMarchState state, BgTime seconds) {
    drop_timer(realm, march);
    BgPlayerId owner = bg_owner_of(march);
    BgMarchRow *row = bg_edit(realm, march);
    row->state = state;
    row->since = bg_now(realm);
    row->arrives_at = bg_min(row->since + seconds, BG_NEVER);
    BgTimerId timer = bg_schedule(realm, &bg_march_timers, owner, row->arrives_at, bg_id_of(march));
    row->timer.n = owner.n == 0 ? timer.n : 0;
    tell_target(realm, march, false);
}

void bg_march_begin(BgRealm *realm, const BgMarch *march, BgPlayerId opener) {
    BgMarchRow sent = {
        .mission = march->plan.mission,
        .tile = march->plan.tile,
        .target = march->target,
        .seconds = march->seconds,
        .cargo = march->plan.cargo,
        .opener = opener,
        .rally = march->rally,
    };
    if (march->owner.n == 0) {
        sent.from = march->from;
        sent.troops = march->plan.troops;
    }
    const BgMarchRow *row = bg_put(realm, &bg_marches_table, march->owner, march->id.n, &sent);
    enter(realm, row, BG_OUTBOUND, march->arrives_at - bg_now(realm));
    bg_attendance(realm)->cancel_notice(realm, march->owner);
    tell_owner(realm, BG_MARCH_STARTED, row);
    if (row->rally.n != 0) {
        bg_rally_enter(realm, row);
    }
}

// Ends a stay: the army loads what it got, and says why there is no more.
static BgTurnReason pack_up(BgRealm *realm, const BgMarchRow *march) {
    const BgMissionRule *rule = bg_mission_rule(realm, march->mission);
    if (!bg_march_stays(march) || !rule->leave) {
        return BG_NOT_TURNED;
    }
    BgMarch leaving = bg_march_of(realm, march);
    ((BgMarchRow *)bg_edit(realm, march))->cargo = leaving.plan.cargo;
    return rule->leave(realm, &leaving);
}

static void head_home(BgRealm *realm, const BgMarchRow *march, BgTurnReason reason) {
    bg_rally_leave(realm, march);
    BgTime walked = march->state == BG_OUTBOUND ? bg_now(realm) - march->since : march->seconds;
    ((BgMarchRow *)bg_edit(realm, march))->reason = reason;
    enter(realm, march, BG_RETURNING, bg_clamp(walked, 0, march->seconds));
    tell_owner(realm, BG_MARCH_TURNED, march);
}

// Nobody is left to strike without the one who called them.
static void call_off_rally(BgRealm *realm, const BgMarchRow *march, BgTurnReason reason) {
    BgRally rally = bg_rally_of(realm, march);
    for (int32_t i = 1; bg_opened_rally(march) && i < rally.count; i++) {
        head_home(realm, rally.marches[i], reason);
    }
}

void bg_march_turn(BgRealm *realm, const BgMarchRow *march, BgTurnReason reason) {
    call_off_rally(realm, march, reason == BG_TARGET_GONE ? reason : BG_RALLY_OFF);
    pack_up(realm, march);
    head_home(realm, march, reason);
}

static void end(BgRealm *realm, const BgMarchRow *march) {
    call_off_rally(realm, march, BG_RALLY_OFF);
    bg_rally_leave(realm, march);
    drop_timer(realm, march);
    tell_target(realm, march, true);
    bg_delete(realm, march);
}

void bg_march_abandon(BgRealm *realm, const BgMarchRow *march) {
    const BgMissionRule *rule = bg_mission_rule(realm, march->mission);
    if (bg_march_stays(march) && rule->leave) {
        // Army may no longer know its soldiers.
        rule->leave(realm, &(BgMarch){bg_march_id(march),
                                      {march->mission, march->tile},
                                      march->state,
                                      march->target,
                                      .owner = bg_owner_of(march)});
    }
    end(realm, march);
}

bool bg_march_perish(BgRealm *realm, const BgMarchRow *march) {
    bg_march_abandon(realm, march);
    BgPlayerId owner = bg_owner_of(march);
    return owner.n == 0 ||
           bg_army(realm)->return_units(realm, owner, bg_march_id(march), (BgTroops){0});
}

bool bg_march_lose(BgRealm *realm, const BgMarchRow *march, BgTroops losses) {
    BgTroops left = bg_troops_minus(bg_march_troops(realm, march), losses);
    if (bg_troops_total(left) == 0) {
        return bg_march_perish(realm, march);
    }
    if (bg_owner_of(march).n == 0) {
        ((BgMarchRow *)bg_edit(realm, march))->troops = left;
        return true;
    }
    return bg_army(realm)->lose_on_march(realm, bg_owner_of(march), bg_march_id(march), losses);
}

static bool is_same(BgTarget a, BgTarget b) {
    return a.kind == b.kind && a.player.n == b.player.n && a.resource == b.resource;
}

void bg_march_go_on(BgRealm *realm, const BgMarchRow *march, const BgNextStep *next) {
    ((BgMarchRow *)bg_edit(realm, march))->cargo = next->cargo;
    if (next->stay > 0) {
        BgMarchState state = bg_mission_rule(realm, march->mission)->stays_as;
        bg_require(realm, state != BG_OUTBOUND);
        enter(realm, march, state, next->stay);
    } else {
        call_off_rally(realm, march, next->reason);
        head_home(realm, march, next->reason);
    }
}

// A rally arrives as one, and its opener's march acts for all.
static bool arrive(BgRealm *realm, const BgMarchRow *any) {
    BgRally rally = bg_rally_of(realm, any);
    for (int32_t i = 0; i < rally.count; i++) {
        if (rally.marches[i] != any) {
            bg_population(realm)->catch_up(realm, bg_owner_of(rally.marches[i]));
        }
        tell_owner(realm, BG_MARCH_ARRIVED, rally.marches[i]);
    }
    const BgMarchRow *row = rally.marches[0];
    BgMarch march = bg_march_of(realm, row);
    const BgMissionRule *rule = bg_mission_rule(realm, row->mission);
    BgLandmark landmark;
    bool there =
        bg_landmark_at(realm, row->tile, &landmark) && is_same(landmark.target, row->target);
    BgNextStep next = {there ? bg_obstacle(realm, march.owner, rule, &landmark, false)
                             : BG_TARGET_GONE,
                       row->cargo};
    if (next.reason == BG_NOT_TURNED && !rule->arrive(realm, &march, &landmark, &next)) {
        return false;
    }
    // It may have fallen to the last soldier.
    if (bg_has_march(realm, march.owner, march.id)) {
        bg_march_go_on(realm, row, &next);
    }
    return true;
}

static bool come_home(BgRealm *realm, const BgMarchRow *march) {
    BgPlayerId owner = bg_owner_of(march);
    BgMarchNews news = news_of(realm, march);
    end(realm, march);
    if (owner.n == 0) {
        return true;
    }
    if (!bg_army(realm)->return_units(realm, owner, news.march, news.troops)) {
        return false;
    }
    BgReceipt receipt = bg_economy(realm)->add(realm, owner, march->cargo);
    news.cargo = receipt.stored;
    news.lost = receipt.lost;
    bg_publish(realm, &(BgEvent){BG_MARCH_RETURNED, bg_now(realm), owner, &news});
    bg_alert(realm, owner, (BgAlert){BG_ALERT_HOME});
    return true;
}

static bool state_ends(BgRealm *realm, BgPlayerId owner, int64_t march) {
    if (owner.n != 0) {
        bg_population(realm)->catch_up(realm, owner);
    }
    const BgMarchRow *row = bg_march_row(realm, owner, (BgMarchId){march});
    bg_require(realm, row != NULL);
    if (bg_march_stays(row)) {
        head_home(realm, row, pack_up(realm, row));
        return true;
    }
    return row->state == BG_OUTBOUND ? arrive(realm, row) : come_home(realm, row);
}

// A forecast first drops the timers of the arrivals that it may not play out.
const BgTable bg_march_timers =
    BG_TIMERS_OF(BG_MANY_PER_OWNER, 65, "march_timers", state_ends, .foreseeable = true);
