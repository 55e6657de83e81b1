// The missions `reinforce` and `transport`, to a Circle-mate's city or a landmark that takes them.
#include "contracts/attendance.h"
#include "contracts/economy.h"
#include "contracts/facts.h"
#include "contracts/market.h"
#include "contracts/population.h"
#include "contracts/treaties.h"
#include "core/clock.h"
#include "modules/world/landmarks/cities.h"

static bool reinforce_targets(const BgLandmarkRule *kind) {
    return kind->kind == BG_CITY || kind->room;
}

static bool transport_targets(const BgLandmarkRule *kind) {
    return kind->kind == BG_CITY || kind->receive;
}

static BgTurnReason aid_check(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark,
                              bool setting_out) {
    if (landmark->target.kind != BG_CITY) {
        return BG_NOT_TURNED;
    }
    BgPlayerId mate = landmark->target.player;
    if (!bg_treaties(realm)->allow(realm, player, BG_TO_AID, mate, setting_out)) {
        return BG_NO_LONGER_MATES;
    }
    return bg_check_not_on_vacation(realm, mate) ? BG_NOT_TURNED : BG_HOST_ON_VACATION;
}

// Asked only of soldiers who exist, or trying numbers would count the mate's defenders.
static bool reinforce_depart(BgRealm *realm, const BgMarch *march, int32_t carries) {
    (void)carries;
    return march->target.kind != BG_CITY ||
           bg_city_has_room(realm, march->target.player, bg_troops_total(march->plan.troops));
}

static bool reinforce_arrive(BgRealm *realm, const BgMarch *march, const BgLandmark *landmark,
                             BgNextStep *next) {
    const BgLandmarkRule *kind = bg_landmark_rule(realm, landmark->target.kind);
    int32_t soldiers = bg_troops_total(march->plan.troops);
    if (kind->room ? soldiers <= kind->room(realm, landmark)
                   : bg_city_has_room(realm, landmark->target.player, soldiers)) {
        next->stay = BG_NEVER;
    } else {
        next->reason = BG_HOST_FULL;
    }
    return true;
}

#define reinforce_check aid_check
BG_MISSION_RULE(BG_REINFORCE, reinforce, .stays_as = BG_STATIONED);

static bool transport_depart(BgRealm *realm, const BgMarch *march, int32_t carries) {
    BgGoods cargo = march->plan.cargo;
    if (cargo.of[BG_CRYSTALS] > 0 || bg_goods_total(cargo) == 0) {
        return bg_refuse(realm, BG_WRONG_CARGO, "A transport needs cargo, and takes no crystals.");
    }
    if (bg_goods_total(cargo) > carries) {
        bg_refusal_set(bg_refusal(realm), BG_TOO_HEAVY, "These soldiers carry %d, not %lld.",
                       carries, (long long)bg_goods_total(cargo));
        bg_facts(bg_refusal(realm))->limit = carries;
        return false;
    }
    return bg_may_gain(realm, march->target.player, march->owner, cargo) &&
           bg_economy(realm)->pay(realm, march->owner, cargo);
}

// What the landmark does not need goes home again.
static void supply(BgRealm *realm, const BgMarch *march, const BgLandmark *landmark,
                   BgNextStep *next) {
    BgGoods taken = bg_landmark_rule(realm, landmark->target.kind)->receive(realm, march, landmark);
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        next->cargo.of[resource] -= taken.of[resource];
    }
    next->reason = BG_DELIVERED;
    BgVisitNews visit = {march->id, landmark->tile, march->target, march->owner, .stored = taken};
    bg_publish(realm, &(BgEvent){BG_CARGO_DELIVERED, bg_now(realm), march->owner, &visit});
}

static bool transport_arrive(BgRealm *realm, const BgMarch *march, const BgLandmark *landmark,
                             BgNextStep *next) {
    if (landmark->target.kind != BG_CITY) {
        supply(realm, march, landmark, next);
        return true;
    }
    BgPlayerId city = landmark->target.player;
    bg_population(realm)->catch_up(realm, city);
    // What the mate may no longer gain goes home again.
    BgGoods given = bg_gain(realm, city, march->owner, BG_AS_GIFT, march->plan.cargo);
    BgReceipt receipt = bg_economy(realm)->add(realm, city, given);
    bg_city_tell_visit(realm, BG_CARGO_DELIVERED,
                       &(BgVisitNews){march->id, landmark->tile, march->target, march->owner,
                                      .stored = receipt.stored, .lost = receipt.lost});
    *next = (BgNextStep){BG_DELIVERED, bg_goods_minus(march->plan.cargo, given)};
    return true;
}

#define transport_check aid_check
BG_MISSION_RULE(BG_TRANSPORT, transport, .takes_cargo = true);
