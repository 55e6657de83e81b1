#include "modules/world/sending.h"

#include "core/contracts/army.h"
#include "core/contracts/population.h"
#include "modules/world/arrivals.h"
#include "modules/world/attack.h"
#include "modules/world/marches.h"
#include "modules/world/nodes.h"
#include "modules/world/targets.h"

static bool plan_is_whole(BgRealm *realm, const BgMarchPlan *plan) {
    if (bg_goods_total(plan->cargo) > 0 && plan->mission != BG_TRANSPORT) {
        return bg_refuse(realm, BG_OUT_OF_RANGE, "Only a transport takes cargo.");
    }
    return bg_troops_total(plan->troops) > 0 ||
           bg_refuse(realm, BG_NO_TROOPS, "A march needs at least one soldier.");
}

static bool foresee_attack(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                           const BgLandmark *landmark, BgProspect *prospect) {
    BgBattleRequest request = bg_draw_up(realm, player, plan->troops, prospect->seconds, landmark);
    if (!bg_battle(realm)->forecast(realm, &request, &prospect->battle)) {
        return false;
    }
    BgTroops survivors = plan->troops;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        survivors.of[troop] -= prospect->battle.losses[troop].min;
    }
    if (prospect->battle.winning_steps > 0) {
        prospect->haul = bg_spoils(realm, landmark, survivors);
    }
    return true;
}

bool bg_prospect(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan, BgProspect *prospect) {
    BgLandmark landmark;
    if (!plan_is_whole(realm, plan) || !bg_find_target(realm, player, plan, &landmark) ||
        !bg_way_is_open(realm, player, &landmark)) {
        return false;
    }
    *prospect = (BgProspect){
        .seconds = bg_road_seconds(realm, player, plan->tile, plan->troops),
        .carries = bg_carrying_room(realm, plan->troops),
        .starving = bg_population(realm)->is_starving(realm, player),
    };
    prospect->tired = bg_road_tires(realm, prospect->seconds);
    if (plan->mission == BG_ATTACK) {
        return foresee_attack(realm, player, plan, &landmark, prospect);
    }
    BgShift shift = bg_node_shift(realm, &landmark, plan->troops);
    prospect->gather_seconds = bg_shift_seconds(realm, shift);
    prospect->haul.of[landmark.target.resource] =
        bg_shift_yield(shift, shift.since + prospect->gather_seconds);
    return true;
}

static bool has_slot(BgRealm *realm, BgPlayerId player) {
    int32_t slots = bg_march_slots(realm, player);
    if (bg_march_count(realm, player) < slots) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_NO_SLOT, "All %d of the city's march slots are in use.",
                   slots);
    bg_refusal(realm)->limit = slots;
    return false;
}

bool bg_start_march(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan, BgMarchId *march) {
    BgLandmark landmark;
    if (!plan_is_whole(realm, plan) || !bg_find_target(realm, player, plan, &landmark) ||
        !bg_way_is_open(realm, player, &landmark) || !has_slot(realm, player)) {
        return false;
    }
    march->n = bg_next_id(realm, BG_MARCH_IDS);
    if (!bg_army(realm)->take_for_march(realm, player, *march, plan->troops)) {
        return false;
    }
    BgMarchRow sent = {
        .mission = plan->mission,
        .tile = plan->tile,
        .target = landmark.target,
        .seconds = bg_road_seconds(realm, player, plan->tile, plan->troops),
    };
    const BgMarchRow *row = bg_put(realm, &bg_marches_table, player, march->n, &sent);
    bg_march_enter(realm, row, BG_OUTBOUND, sent.seconds);
    bg_march_tell(realm, BG_MARCH_STARTED, row);
    return true;
}

bool bg_recall(BgRealm *realm, BgPlayerId player, BgMarchId march) {
    const BgMarchRow *row = bg_get(realm, &bg_marches_table, player, march.n);
    if (!row) {
        return bg_refuse(realm, BG_UNKNOWN_MARCH, "This city has no march %lld.",
                         (long long)march.n);
    }
    if (row->state == BG_RETURNING) {
        return bg_refuse(realm, BG_ALREADY_RETURNING, "March %lld is already on its way home.",
                         (long long)march.n);
    }
    if (row->state == BG_GATHERING) {
        bg_pack_up(realm, row);
    }
    bg_march_turn(realm, row, BG_RECALLED);
    return true;
}
