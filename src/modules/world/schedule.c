#include "modules/world/schedule.h"

#include "contracts/army.h"
#include "contracts/facts.h"
#include "contracts/treaties.h"
#include "core/clock.h"
#include "modules/world/targets.h"

static bool refuse_at(BgRealm *realm, int64_t limit, BgCode code, const char *detail) {
    bg_refusal_set(bg_refusal(realm), code, "%s: %lld.", detail, (long long)limit);
    bg_facts(bg_refusal(realm))->limit = (int32_t)limit;
    return false;
}

static bool has_room(BgRealm *realm, const BgRally *rally, BgPlayerId player, BgTroops troops) {
    int32_t soldiers = bg_troops_total(troops);
    for (int32_t i = 0; i < rally->count; i++) {
        if (bg_owner_of(rally->marches[i]).n == player.n) {
            return bg_refuse(realm, BG_IN_RALLY, "This city has an army in that rally already.");
        }
        soldiers += bg_troops_total(bg_march_troops(realm, rally->marches[i]));
    }
    int32_t joiners = bg_constants(realm)->rally_joiners;
    if (rally->count > joiners) {
        return refuse_at(realm, joiners, BG_RALLY_FULL, "That rally is full. Mates who may join");
    }
    return soldiers <= BG_MAX_SOLDIERS ||
           refuse_at(realm, BG_MAX_SOLDIERS, BG_TOO_MANY_SOLDIERS, "The most soldiers in a rally");
}

static bool join(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan, BgRally *rally) {
    const BgMarchRow *first = bg_find_rally(realm, player, plan->join);
    if (!first) {
        return false;
    }
    if (!bg_same_tile(first->tile, plan->tile)) {
        return bg_refuse(realm, BG_NO_TARGET, "That rally is bound for %d,%d.", first->tile.x,
                         first->tile.y);
    }
    *rally = bg_rally_of(realm, first);
    return has_room(realm, rally, player, plan->troops);
}

static bool may_rally(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan, BgTarget target) {
    if (plan->mission != BG_ATTACK) {
        return bg_refuse(realm, BG_WRONG_MISSION, "Only an attack opens or joins a rally.");
    }
    if (plan->rally != 0 && plan->join.n != 0) {
        return bg_refuse(realm, BG_OUT_OF_RANGE, "A march takes `rally` or `join`, not both.");
    }
    BgTime longest = (BgTime)bg_constants(realm)->rally_hours * BG_HOUR;
    if (plan->rally > longest) {
        return refuse_at(realm, longest, BG_OUT_OF_RANGE, "The most seconds until a rally's blow");
    }
    return !bg_is_human(realm, target.player) || bg_may_answer(realm, player, target.player) ||
           bg_refuse(realm, BG_UNPROVOKED,
                     "A rally goes against a person's city only in answer to its attack.");
}

bool bg_plan_schedule(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                      const BgLandmark *landmark, BgTime walk, BgSchedule *schedule) {
    BgTime road = bg_seconds_to(realm, plan->mission, landmark, walk);
    BgTime least = plan->mission == BG_ATTACK ? bg_max(road, landmark->warning) : road;
    *schedule = (BgSchedule){road, least - road};
    if (plan->rally == 0 && plan->join.n == 0) {
        return true;
    }
    if (!may_rally(realm, player, plan, landmark->target) ||
        (plan->join.n != 0 && !join(realm, player, plan, &schedule->joins))) {
        return false;
    }
    BgTime until_blow =
        plan->join.n != 0 ? schedule->joins.marches[0]->arrives_at - bg_now(realm) : plan->rally;
    schedule->wait = until_blow - road;
    return until_blow >= least ||
           refuse_at(realm, least, BG_TOO_LATE,
                     "This army would be late for the blow. The seconds that it needs");
}
