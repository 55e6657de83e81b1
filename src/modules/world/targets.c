#include "modules/world/targets.h"

#include "contracts/army.h"
#include "modules/world/lookup.h"
#include "modules/world/sites.h"

static BgTurnReason mission_obstacle(BgRealm *realm, BgPlayerId player, const BgMissionRule *rule,
                                     const BgLandmark *landmark, bool setting_out) {
    const BgLandmarkRule *kind = bg_landmark_rule(realm, landmark->target.kind);
    BgTurnReason reason =
        kind->admits ? kind->admits(realm, player, rule->mission, landmark) : BG_NOT_TURNED;
    return reason != BG_NOT_TURNED ? reason : rule->check(realm, player, landmark, setting_out);
}

BgTurnReason bg_obstacle(BgRealm *realm, BgPlayerId player, const BgMissionRule *rule,
                         const BgLandmark *landmark, bool setting_out) {
    BgTurnReason reason = bg_landmark_rule(realm, landmark->target.kind)
                              ->obstacle(realm, player, landmark, setting_out);
    return reason != BG_NOT_TURNED ? reason
                                   : mission_obstacle(realm, player, rule, landmark, setting_out);
}

static bool is_own(BgPlayerId player, const BgLandmark *landmark) {
    return player.n != 0 && landmark->target.player.n == player.n;
}

int32_t bg_missions_allowed(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark) {
    const BgLandmarkRule *kind = bg_landmark_rule(realm, landmark->target.kind);
    int32_t missions = 0;
    if (is_own(player, landmark) ||
        kind->obstacle(realm, player, landmark, true) != BG_NOT_TURNED) {
        return missions;
    }
    BG_EACH_EXTENSION (realm, bg_mission_rules, rule) {
        if (rule->targets(kind) &&
            mission_obstacle(realm, player, rule, landmark, true) == BG_NOT_TURNED) {
            missions |= 1 << rule->mission;
        }
    }
    return missions;
}

static bool plan_is_whole(BgRealm *realm, const BgMissionRule *rule, const BgMarchPlan *plan) {
    if (bg_goods_total(plan->cargo) > 0 && !rule->takes_cargo) {
        return bg_refuse(realm, BG_OUT_OF_RANGE, "Only a transport takes cargo.");
    }
    return bg_troops_total(plan->troops) > 0 ||
           bg_refuse(realm, BG_NO_TROOPS, "A march needs at least one soldier.");
}

bool bg_find_target(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                    BgLandmark *landmark) {
    const BgMissionRule *rule = bg_mission_rule(realm, plan->mission);
    BgPoint tile = plan->tile;
    if (!plan_is_whole(realm, rule, plan) || !bg_check_tile(realm, tile)) {
        return false;
    }
    if (!bg_landmark_at(realm, tile, landmark)) {
        return bg_refuse(realm, BG_NO_TARGET, "Nothing stands at %d,%d.", tile.x, tile.y);
    }
    if (is_own(player, landmark)) {
        return bg_refuse(realm, BG_NO_TARGET, "%d,%d is this city itself.", tile.x, tile.y);
    }
    if (!rule->targets(bg_landmark_rule(realm, landmark->target.kind))) {
        return bg_refuse(realm, BG_WRONG_MISSION,
                         "The %s at %d,%d is no target for the mission %s.",
                         bg_landmark_kinds.names[landmark->target.kind], tile.x, tile.y,
                         bg_missions.names[plan->mission]);
    }
    return bg_obstacle(realm, player, rule, landmark, true) == BG_NOT_TURNED;
}

BgTime bg_seconds_to(BgRealm *realm, BgMission mission, const BgLandmark *landmark, BgTime walk) {
    const BgMissionRule *rule = bg_mission_rule(realm, mission);
    return bg_max(walk, rule->least_seconds ? rule->least_seconds(realm, landmark) : 1);
}

bool bg_known_defence(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark,
                      BgDefence *defence, BgProspect *prospect) {
    const BgDefenceRule *rule = bg_landmark_rule(realm, landmark->target.kind)->defence;
    if (rule->estimate) {
        return rule->estimate(realm, player, landmark, defence, prospect);
    }
    *defence = rule->muster(realm, landmark);
    return true;
}
