#include "modules/world/errands.h"

#include "contracts/economy.h"
#include "contracts/population.h"
#include "core/clock.h"
#include "modules/world/cities.h"
#include "modules/world/defence.h"
#include "modules/world/standing.h"

static BgVisitNews visit_of(const BgMarchRow *march) {
    return (BgVisitNews){bg_march_id(march), march->tile, march->target, bg_owner_of(march)};
}

static void tell_both(BgRealm *realm, BgEventKind kind, const BgVisitNews *visit) {
    bg_publish(realm, &(BgEvent){kind, bg_now(realm), visit->sender, .details = visit});
    bg_publish(realm, &(BgEvent){kind, bg_now(realm), visit->target.player, .details = visit});
}

void bg_scout(BgRealm *realm, const BgMarchRow *march) {
    BgVisitNews visit = visit_of(march);
    bg_defence_make_room(realm, march->target.player);
    BgIntel intel = bg_city_survey(realm, march->target.player);
    if (bg_sees_enough(realm, bg_march_troops(realm, march), intel.troops)) {
        visit.intel = intel;
        bg_learn(realm, visit.sender, march->target.player, &intel);
    }
    tell_both(realm, BG_CITY_SCOUTED, &visit);
    bg_march_turn(realm, march, BG_SCOUTED);
}

void bg_deliver(BgRealm *realm, const BgMarchRow *march) {
    BgVisitNews visit = visit_of(march);
    bg_population(realm)->catch_up(realm, march->target.player);
    BgReceipt receipt = bg_economy(realm)->add(realm, march->target.player, march->cargo);
    visit.stored = receipt.stored;
    visit.lost = receipt.lost;
    tell_both(realm, BG_CARGO_DELIVERED, &visit);
    ((BgMarchRow *)bg_edit(realm, march))->cargo = (BgGoods){0};
    bg_march_turn(realm, march, BG_DELIVERED);
}
