// The mission `gather`: a shift at a node.
#include "contracts/facts.h"
#include "core/clock.h"
#include "modules/world/landmarks/nodes.h"
#include "modules/world/marches.h"

static bool gather_targets(const BgLandmarkRule *kind) {
    return kind->kind == BG_NODE;
}

static BgTurnReason gather_check(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark,
                                 bool setting_out) {
    (void)realm, (void)player, (void)landmark, (void)setting_out;
    return BG_NOT_TURNED;
}

static bool gather_depart(BgRealm *realm, const BgMarch *march, int32_t carries) {
    (void)march;
    if (carries > 0) {
        return true;
    }
    bg_refusal_set(bg_refusal(realm), BG_TOO_HEAVY,
                   "These soldiers carry nothing, so they cannot gather.");
    bg_facts(bg_refusal(realm))->limit = 0;
    return false;
}

// The shift that an army would begin now.
static BgShift shift_at(BgRealm *realm, const BgLandmark *node, const BgCompany *army) {
    int32_t resource = node->target.resource;
    BgEffectQuery query = {army->owner, BG_STAT_GATHERING, resource, army->march};
    BgFixed each = bg_scale_down(bg_balance(realm)->resources[resource].gather_per_hour,
                                 BG_ONE + bg_effects(realm)->share(realm, &query));
    int32_t carries = bg_carrying_room(realm, army->owner, army->march, army->troops);
    return (BgShift){bg_now(realm), each * bg_troops_total(army->troops),
                     (int32_t)bg_min(carries, node->amount)};
}

static BgTime length_of(BgRealm *realm, BgShift shift) {
    return bg_min(bg_divide_up(shift.most * BG_GRAINS_PER_UNIT, bg_max(shift.per_hour, 1)),
                  (BgTime)bg_constants(realm)->gather_hours * BG_HOUR);
}

static bool gather_arrive(BgRealm *realm, const BgMarch *march, const BgLandmark *landmark,
                          BgNextStep *next) {
    BgCompany army = {march->plan.troops, .owner = march->owner, .march = march->id};
    BgShift shift = shift_at(realm, landmark, &army);
    bg_node_take(realm, landmark, march->owner, march->id, shift);
    next->stay = bg_max(length_of(realm, shift), 1);
    return true;
}

static bool foresee(BgRealm *realm, const BgArrival *arrival, BgProspect *prospect) {
    BgShift shift = shift_at(realm, &arrival->landmark, &arrival->army);
    prospect->gather_seconds = length_of(realm, shift);
    prospect->haul.of[arrival->landmark.target.resource] =
        bg_shift_yield(shift, shift.since + prospect->gather_seconds);
    return true;
}

static BgGoods gathered(BgRealm *realm, const BgMarch *march) {
    BgGoods cargo = {0};
    cargo.of[march->target.resource] = bg_node_gathered(realm, march->plan.tile);
    return cargo;
}

// A save that lost a section may have a march without its node.
static BgTurnReason leave(BgRealm *realm, const BgMarch *march) {
    return bg_node_is_held_by(realm, march->plan.tile, march->id)
               ? bg_node_leave(realm, march->plan.tile)
               : BG_TARGET_GONE;
}

BG_MISSION_RULE(BG_GATHER, gather, .foreseeable = true, .foresee = foresee,
                .stays_as = BG_GATHERING, .cargo = gathered, .leave = leave);
