#include "modules/world/targets.h"

#include "contracts/facts.h"
#include "modules/world/landmarks.h"
#include "modules/world/sites.h"
#include "modules/world/treaties.h"

static BgTurnReason is_spent(BgRealm *realm, const BgLandmark *landmark, BgTurnReason reason,
                             const char *detail) {
    bg_refusal_set(bg_refusal(realm), BG_NO_TARGET, "%s", detail);
    bg_facts(bg_refusal(realm))->available_at =
        landmark->back_at == BG_NEVER ? 0 : landmark->back_at;
    return reason;
}

BgTurnReason bg_obstacle(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                         const BgLandmark *landmark) {
    if (landmark->target.kind == BG_CITY) {
        if (bg_treaties_allow(realm, player, plan->mission, landmark->target.player)) {
            return BG_NOT_TURNED;
        }
        return bg_is_hostile(plan->mission) ? BG_TARGET_PROTECTED : BG_NO_LONGER_MATES;
    }
    if (landmark->claimed.n != 0 && landmark->claimed.n != player.n) {
        bg_refusal_set(bg_refusal(realm), BG_PROTECTED,
                       "That camp is left to the city beside it until first beaten.");
        return BG_TARGET_PROTECTED;
    }
    if (landmark->target.kind == BG_CAMP) {
        return bg_troops_total(landmark->troops) > 0
                   ? BG_NOT_TURNED
                   : is_spent(realm, landmark, BG_CAMP_EMPTY,
                              "That camp is beaten and stands empty.");
    }
    if (landmark->taken) {
        return is_spent(realm, landmark, BG_NODE_TAKEN, "Another army is gathering at that node.");
    }
    return landmark->amount > 0 ? BG_NOT_TURNED
                                : is_spent(realm, landmark, BG_NODE_DRY, "That node has run dry.");
}

bool bg_mission_suits(BgMission mission, BgLandmarkKind kind) {
    return kind == BG_CITY ? mission != BG_GATHER
                           : mission == (kind == BG_NODE ? BG_GATHER : BG_ATTACK);
}

bool bg_find_target(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                    BgLandmark *landmark) {
    BgPoint tile = plan->tile;
    if (!bg_check_tile(realm, tile)) {
        return false;
    }
    if (!bg_landmark_at(realm, tile, landmark)) {
        return bg_refuse(realm, BG_NO_TARGET, "Nothing stands at %d,%d.", tile.x, tile.y);
    }
    if (landmark->target.player.n == player.n) {
        return bg_refuse(realm, BG_NO_TARGET, "%d,%d is this city itself.", tile.x, tile.y);
    }
    if (!bg_mission_suits(plan->mission, landmark->target.kind)) {
        return bg_refuse(realm, BG_WRONG_MISSION,
                         "The %s at %d,%d is no target for the mission %s.",
                         bg_landmark_kinds.names[landmark->target.kind], tile.x, tile.y,
                         bg_missions.names[plan->mission]);
    }
    // A node that is taken may be free by the time the army is there.
    BgTurnReason obstacle = bg_obstacle(realm, player, plan, landmark);
    return (obstacle == BG_NOT_TURNED || obstacle == BG_NODE_TAKEN) &&
           bg_truce_allows(realm, plan->mission, landmark->target.player);
}
