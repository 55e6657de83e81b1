#include "modules/world/sending.h"

#include "contracts/army.h"
#include "contracts/facts.h"
#include "contracts/population.h"
#include "modules/world/arrivals.h"
#include "modules/world/attack.h"
#include "modules/world/cities.h"
#include "modules/world/nodes.h"
#include "modules/world/standing.h"
#include "modules/world/targets.h"
#include "modules/world/treaties.h"

static bool plan_is_whole(BgRealm *realm, const BgMarchPlan *plan) {
    if (bg_goods_total(plan->cargo) > 0 && plan->mission != BG_TRANSPORT) {
        return bg_refuse(realm, BG_OUT_OF_RANGE, "Only a transport takes cargo.");
    }
    return bg_troops_total(plan->troops) > 0 ||
           bg_refuse(realm, BG_NO_TROOPS, "A march needs at least one soldier.");
}

static bool measure(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                    BgLandmark *landmark, BgProspect *prospect) {
    if (!plan_is_whole(realm, plan) || !bg_find_target(realm, player, plan, landmark)) {
        return false;
    }
    BgTime seconds = bg_road_seconds(realm, player, plan->tile, plan->troops);
    if (plan->mission == BG_ATTACK && bg_is_human(realm, landmark->target.player)) {
        seconds = bg_max(seconds, (BgTime)bg_constants(realm)->attack_warning_minutes * 60);
    }
    *prospect = (BgProspect){
        .seconds = seconds,
        .carries = bg_carrying_room(realm, plan->troops),
        .tired = bg_road_tires(realm, seconds),
        .starving = bg_population(realm)->is_starving(realm, player),
    };
    return true;
}

bool bg_measure_route(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                      BgProspect *prospect) {
    return measure(realm, player, plan, &(BgLandmark){0}, prospect);
}

static bool foresee_attack(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                           const BgLandmark *landmark, BgProspect *prospect) {
    BgIntel enemy;
    if (!bg_is_human(realm, landmark->target.player)) {
        enemy = bg_size_up(realm, landmark);
    } else if (bg_intel(realm, player, landmark->target.player, &enemy)) {
        prospect->learned_at = enemy.at;
    } else {
        return false;
    }
    BgBattleRequest request = bg_draw_up(realm, player, plan->troops, prospect->seconds, &enemy);
    if (!bg_battle(realm)->forecast(realm, &request, &prospect->battle)) {
        return false;
    }
    BgTroops survivors = plan->troops;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        survivors.of[troop] -= prospect->battle.losses[troop].min;
    }
    if (prospect->battle.winning_steps > 0) {
        prospect->haul = bg_spoils(realm, landmark->target, &enemy, survivors);
    }
    return true;
}

bool bg_prospect(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan, BgProspect *prospect) {
    BgLandmark landmark;
    if (!measure(realm, player, plan, &landmark, prospect)) {
        return false;
    }
    if (plan->mission == BG_GATHER) {
        BgShift shift = bg_node_shift(realm, &landmark, plan->troops);
        prospect->gather_seconds = bg_shift_seconds(realm, shift);
        prospect->haul.of[landmark.target.resource] =
            bg_shift_yield(shift, shift.since + prospect->gather_seconds);
    }
    return plan->mission != BG_ATTACK || foresee_attack(realm, player, plan, &landmark, prospect);
}

static bool has_slot(BgRealm *realm, BgPlayerId player) {
    int32_t slots = bg_march_slots(realm, player);
    if (bg_march_count(realm, player) < slots) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_NO_SLOT, "All %d of the city's march slots are in use.",
                   slots);
    bg_facts(bg_refusal(realm))->limit = slots;
    return false;
}

static bool load_cargo(BgRealm *realm, BgPlayerId player, BgGoods cargo, int32_t carries) {
    if (cargo.of[BG_CRYSTALS] > 0 || bg_goods_total(cargo) == 0) {
        return bg_refuse(realm, BG_WRONG_CARGO, "A transport needs cargo, and takes no crystals.");
    }
    if (bg_goods_total(cargo) > carries) {
        bg_refusal_set(bg_refusal(realm), BG_TOO_HEAVY, "These soldiers carry %d, not %lld.",
                       carries, (long long)bg_goods_total(cargo));
        bg_facts(bg_refusal(realm))->limit = carries;
        return false;
    }
    return bg_economy(realm)->pay(realm, player, cargo);
}

static bool can_carry_a_haul(BgRealm *realm, int32_t carries) {
    if (carries > 0) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_TOO_HEAVY,
                   "These soldiers carry nothing, so they cannot gather.");
    bg_facts(bg_refusal(realm))->limit = 0;
    return false;
}

bool bg_start_march(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan, BgMarchId *march) {
    BgLandmark landmark;
    BgProspect road;
    if (!measure(realm, player, plan, &landmark, &road) || !has_slot(realm, player)) {
        return false;
    }
    march->n = bg_next_id(realm, BG_MARCH_IDS);
    if (!bg_army(realm)->take_for_march(realm, player, *march, plan->troops) ||
        (plan->mission == BG_GATHER && !can_carry_a_haul(realm, road.carries)) ||
        (plan->mission == BG_TRANSPORT && !load_cargo(realm, player, plan->cargo, road.carries))) {
        return false;
    }
    // Asked only of soldiers who exist, or trying numbers would count the mate's defenders.
    if (plan->mission == BG_REINFORCE &&
        !bg_city_has_room(realm, landmark.target.player, bg_troops_total(plan->troops))) {
        return false;
    }
    if (bg_is_hostile(plan->mission) && bg_is_human(realm, landmark.target.player)) {
        bg_standing_strikes(realm, player, landmark.target.player, plan->mission);
    }
    BgMarchRow sent = {
        .mission = plan->mission,
        .tile = plan->tile,
        .target = landmark.target,
        .seconds = road.seconds,
        .cargo = plan->cargo,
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
