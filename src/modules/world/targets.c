#include "modules/world/targets.h"

#include "core/players.h"
#include "modules/world/landmarks.h"
#include "modules/world/sites.h"

BgTurnReason bg_obstacle(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark) {
    switch (landmark->target.kind) {
    case BG_CITY:
        return bg_player(realm, landmark->target.player)->bot ? BG_NOT_TURNED : BG_TARGET_PROTECTED;
    case BG_CAMP:
        if (landmark->claimed.n != 0 && landmark->claimed.n != player.n) {
            return BG_TARGET_PROTECTED;
        }
        return bg_troops_total(landmark->troops) == 0 ? BG_CAMP_EMPTY : BG_NOT_TURNED;
    default:
        if (landmark->taken) {
            return BG_NODE_TAKEN;
        }
        return landmark->amount == 0 ? BG_NODE_DRY : BG_NOT_TURNED;
    }
}

bool bg_mission_suits(BgMission mission, BgLandmarkKind kind) {
    return mission == (kind == BG_NODE ? BG_GATHER : BG_ATTACK);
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
    return bg_mission_suits(plan->mission, landmark->target.kind) ||
           bg_refuse(realm, BG_WRONG_MISSION, "The %s at %d,%d is no target for the mission %s.",
                     bg_landmark_kinds.names[landmark->target.kind], tile.x, tile.y,
                     bg_missions.names[plan->mission]);
}

static bool refuse_until(BgRealm *realm, const BgLandmark *landmark, BgCode code,
                         const char *detail) {
    bg_refusal_set(bg_refusal(realm), code, "%s", detail);
    bg_refusal(realm)->available_at = landmark->back_at == BG_NEVER ? 0 : landmark->back_at;
    return false;
}

bool bg_way_is_open(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark) {
    switch (bg_obstacle(realm, player, landmark)) {
    case BG_TARGET_PROTECTED:
        return bg_refuse(realm, BG_PROTECTED, "%s",
                         landmark->target.kind == BG_CAMP
                             ? "That camp is left to the city beside it until first beaten."
                             : "A human city cannot be attacked.");
    case BG_CAMP_EMPTY:
        return refuse_until(realm, landmark, BG_NO_TARGET, "That camp is beaten and stands empty.");
    case BG_NODE_DRY:
        return refuse_until(realm, landmark, BG_NO_TARGET, "That node has run dry.");
    default:
        // A node that is taken may be free by the time the army is there.
        return true;
    }
}
