// The landmark `kiev`: an attack strikes the foremost regiment, and a transport supplies the city.
#include "contracts/chronicle.h"
#include "contracts/circle.h"
#include "contracts/facts.h"
#include "contracts/missions.h"
#include "contracts/objectives.h"
#include "contracts/season.h"
#include "core/clock.h"
#include "core/transaction.h"
#include "modules/kiev/siege.h"

// The chronicle tells of about this many regiments, however large the host.
#define CHRONICLED 12

static void kiev_update(BgRealm *realm, BgLandmark *landmark) {
    BgKievState state = bg_kiev_state(realm);
    landmark->wall = state == BG_KIEV_FALLEN ? 0 : BG_NONE;
    if (state == BG_KIEV_BESIEGED) {
        landmark->troops = bg_kiev(realm)->front;
        landmark->relieved_at = bg_kiev(realm)->front_since;
    }
}

static BgTurnReason kiev_obstacle(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark,
                                  bool setting_out) {
    (void)player, (void)landmark, (void)setting_out;
    BgKievState state = bg_kiev_state(realm);
    if (state == BG_KIEV_BESIEGED) {
        return BG_NOT_TURNED;
    }
    bg_refusal_set(bg_refusal(realm), BG_NO_SIEGE, "Kiev is not under siege.");
    bg_facts(bg_refusal(realm))->available_at =
        state == BG_KIEV_QUIET ? bg_calendar(realm).siege_at : 0;
    return BG_SIEGE_OVER;
}

static BgTurnReason admits(BgRealm *realm, BgPlayerId player, BgMission mission,
                           const BgLandmark *landmark) {
    (void)player, (void)landmark;
    const BgKiev *kiev = bg_kiev(realm);
    if (mission != BG_TRANSPORT || kiev->goods < kiev->goods_needed) {
        return BG_NOT_TURNED;
    }
    bg_refusal_set(bg_refusal(realm), BG_NOT_NEEDED, "Kiev has all the goods that it needs.");
    return BG_GOODS_NOT_NEEDED;
}

static BgGoods supply(BgRealm *realm, const BgMarch *march, const BgLandmark *landmark) {
    (void)landmark;
    BgKiev *kiev = bg_edit(realm, bg_kiev(realm));
    int64_t units = bg_min(bg_goods_total(march->plan.cargo), kiev->goods_needed - kiev->goods);
    kiev->goods += units;
    bg_kiev_serve(realm, march->owner, (BgKievService){.goods = units});
    BgGoods taken;
    bg_apportion(units, march->plan.cargo.of, BG_RESOURCES, taken.of);
    return taken;
}

static BgDefence muster(BgRealm *realm, const BgLandmark *landmark) {
    BgCompany *regiment = bg_scratch(realm, sizeof *regiment);
    regiment->troops = landmark->troops;
    return (BgDefence){{regiment, 1}};
}

static bool estimate(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark,
                     BgDefence *defence, BgProspect *prospect) {
    (void)player;
    *defence = muster(realm, landmark);
    const BgKiev *kiev = bg_kiev(realm);
    prospect->may_change |= (kiev && kiev->broken + 1 < kiev->regiments) << BG_REGIMENT;
    return true;
}

// By power, so that a crowd of engines earns no more than it did.
static void credit(BgRealm *realm, const BgFightNews *fight, int32_t felled) {
    const BgCompanyOutcome *companies = fight->companies.items;
    int32_t count = fight->companies.count - 1;
    int32_t weights[BG_MAX_RALLY];
    int32_t shares[BG_MAX_RALLY];
    for (int32_t i = 0; i < count; i++) {
        weights[i] = BG_MAX_SOLDIERS + (int32_t)((BgWide)companies[i].power * (INT32_MAX / 2) /
                                                 bg_max(fight->battle.attacker.power, 1));
    }
    bg_apportion(felled, weights, count, shares);
    for (int32_t i = 0; i < count; i++) {
        bg_kiev_serve(realm, companies[i].company.owner, (BgKievService){.felled = shares[i]});
    }
}

static void break_regiment(BgRealm *realm, BgKiev *kiev, BgPlayerId by) {
    int32_t left = kiev->regiments - ++kiev->broken;
    kiev->front = left > 0 ? bg_whole_regiment(realm, kiev, kiev->broken) : (BgTroops){0};
    kiev->front_since = bg_now(realm);
    if (left % bg_divide_up(kiev->regiments, CHRONICLED) != 0) {
        return;
    }
    BgEntry entry = {left > 0 ? BG_DEED_REGIMENT : BG_DEED_HOST_BROKEN, by,
                     .circle = bg_circle(realm)->circle_of(realm, by), .amount = left};
    bg_chronicle(realm)->write(realm, BG_EVERY_TIME, &entry);
    bg_announce(realm, BG_KIEV_CHANGED, BG_REALM);
    if (left == 0) {
        bg_season(realm)->save_kiev(realm);
    }
}

// A beaten regiment's survivors flee for good.
static bool suffer(BgRealm *realm, const BgLandmark *landmark, const BgFightNews *fight) {
    BgKiev *kiev = bg_edit(realm, bg_kiev(realm));
    bool won = fight->battle.winner == BG_ATTACKER;
    credit(realm, fight, bg_troops_total(won ? landmark->troops : fight->battle.defender.losses));
    if (won) {
        break_regiment(realm, kiev, fight->attacker);
    } else {
        kiev->front = fight->battle.defender.survivors;
    }
    return true;
}

static const BgDefenceRule defence_rule = {muster, estimate, .suffer = suffer};

BG_LANDMARK_RULE(BG_KIEV, kiev, &defence_rule, admits, .receive = supply);
