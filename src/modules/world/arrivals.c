#include "modules/world/arrivals.h"

#include "contracts/army.h"
#include "contracts/population.h"
#include "modules/world/attack.h"
#include "modules/world/cities.h"
#include "modules/world/errands.h"
#include "modules/world/landmarks.h"
#include "modules/world/nodes.h"
#include "modules/world/targets.h"

static bool is_same(BgTarget a, BgTarget b) {
    return a.kind == b.kind && a.player.n == b.player.n && a.resource == b.resource;
}

static void station(BgRealm *realm, const BgMarchRow *march, BgTroops troops) {
    if (bg_city_has_room(realm, march->target.player, bg_troops_total(troops))) {
        bg_march_enter(realm, march, BG_STATIONED, BG_NEVER);
    } else {
        bg_march_turn(realm, march, BG_HOST_FULL);
    }
}

static bool arrive(BgRealm *realm, const BgMarchRow *march) {
    BgPlayerId player = bg_owner_of(march);
    bg_march_tell(realm, BG_MARCH_ARRIVED, march);
    BgLandmark landmark;
    bool there =
        bg_landmark_at(realm, march->tile, &landmark) && is_same(landmark.target, march->target);
    BgMarchPlan plan = {march->mission, march->tile, bg_march_troops(realm, march)};
    BgTurnReason obstacle = there ? bg_obstacle(realm, player, &plan, &landmark) : BG_TARGET_GONE;
    if (obstacle != BG_NOT_TURNED) {
        bg_march_turn(realm, march, obstacle);
    } else if (march->mission == BG_GATHER) {
        BgShift shift = bg_node_shift(realm, &landmark, plan.troops);
        bg_node_take(realm, &landmark, player, bg_march_id(march), shift);
        bg_march_enter(realm, march, BG_GATHERING, bg_shift_seconds(realm, shift));
    } else if (march->mission == BG_ATTACK) {
        return bg_attack(realm, march, &landmark);
    } else if (march->mission == BG_REINFORCE) {
        station(realm, march, plan.troops);
    } else {
        (march->mission == BG_SCOUT ? bg_scout : bg_deliver)(realm, march);
    }
    return true;
}

BgTurnReason bg_pack_up(BgRealm *realm, const BgMarchRow *march) {
    BgMarchRow *row = bg_edit(realm, march);
    row->cargo.of[march->target.resource] = bg_node_gathered(realm, march->tile);
    return bg_node_leave(realm, march->tile);
}

static bool come_home(BgRealm *realm, const BgMarchRow *march) {
    BgPlayerId player = bg_owner_of(march);
    BgMarchNews news = bg_march_news(realm, march);
    bg_march_end(realm, march);
    if (!bg_army(realm)->return_units(realm, player, news.march, news.troops)) {
        return false;
    }
    BgReceipt receipt = bg_economy(realm)->add(realm, player, march->cargo);
    news.cargo = receipt.stored;
    news.lost = receipt.lost;
    bg_publish(realm, &(BgEvent){BG_MARCH_RETURNED, bg_now(realm), player, &news});
    return true;
}

bool bg_march_due(BgRealm *realm, BgPlayerId player, int64_t march) {
    bg_population(realm)->catch_up(realm, player);
    const BgMarchRow *row = bg_get(realm, &bg_marches_table, player, march);
    bg_require(realm, row != NULL);
    if (row->state == BG_GATHERING) {
        bg_march_turn(realm, row, bg_pack_up(realm, row));
        return true;
    }
    return row->state == BG_OUTBOUND ? arrive(realm, row) : come_home(realm, row);
}
