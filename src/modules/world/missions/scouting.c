// The mission `scout`: a look at a city, with no battle.
#include "contracts/treaties.h"
#include "core/transaction.h"
#include "modules/world/landmarks/cities.h"

static bool scout_targets(const BgLandmarkRule *kind) {
    return kind->kind == BG_CITY;
}

static BgTurnReason scout_check(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark,
                                bool setting_out) {
    return bg_treaties(realm)->allow(realm, player, BG_TO_SPY, landmark->target.player, setting_out)
               ? BG_NOT_TURNED
               : BG_TARGET_PROTECTED;
}

static bool scout_depart(BgRealm *realm, const BgMarch *march, int32_t carries) {
    (void)carries;
    bg_require(realm, march->owner.n != 0);
    bg_treaties(realm)->army_sent(realm, march->owner, BG_TO_SPY, march->target.player);
    return true;
}

static bool scout_arrive(BgRealm *realm, const BgMarch *march, const BgLandmark *landmark,
                         BgNextStep *next) {
    BgPlayerId city = landmark->target.player;
    BgVisitNews visit = {march->id, landmark->tile, march->target, march->owner};
    bg_city_make_room(realm, city);
    BgIntel intel = bg_city_survey(realm, city);
    if (bg_treaties(realm)->sees_enough(realm, march->plan.troops, intel.troops)) {
        visit.intel = intel;
        bg_treaties(realm)->learn(realm, march->owner, city, &intel);
    }
    bg_city_tell_visit(realm, BG_CITY_SCOUTED, &visit);
    next->reason = BG_SCOUTED;
    return true;
}

BG_MISSION_RULE(BG_SCOUT, scout, .hidden = true);
