#include "modules/battle/power.h"

#define PERCENT (BG_ONE / 100)

static int64_t heads(BgTroops troops) {
    return bg_max(bg_troops_total(troops), 1);
}

static int32_t walls_cancelled(const BgBalance *balance, BgTroops attackers, int32_t wall) {
    int32_t engines = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        engines += balance->troops[troop].breaks_walls ? attackers.of[troop] : 0;
    }
    return (int32_t)bg_min(engines / balance->constants.siege_per_wall_level, wall);
}

// Returns the side's power × 10^10 × the enemy's heads.
static BgWide weigh_side(const BgBalance *balance, const BgSide *side, BgTroops enemy, int32_t wall,
                         BgSideOutcome *outcome) {
    const BgConstants *constants = &balance->constants;
    int64_t strength = 0;
    int64_t countered = 0; // the strength with counters, × 100 × the enemy's heads
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        const BgTroopRule *rule = &balance->troops[troop];
        int64_t beaten = rule->beats == BG_NONE ? 0 : enemy.of[rule->beats];
        int64_t own = (int64_t)side->troops.of[troop] * rule->strength;
        strength += own;
        countered += own * (100 * heads(enemy) + constants->counter_bonus / PERCENT * beaten);
    }
    *outcome = (BgSideOutcome){
        .troops = side->troops,
        .starving = side->starving,
        .tired = side->tired,
        .bonus = (int32_t)bg_clamp(side->bonus, constants->bonus_min / PERCENT,
                                   constants->bonus_max / PERCENT),
        .wall = wall,
        .wall_cancelled = walls_cancelled(balance, enemy, wall),
    };
    BgFactors factors = {
        .strength = strength * BG_ONE,
        .counters = strength == 0
                        ? BG_ONE
                        : (BgFixed)((BgWide)countered * PERCENT / (strength * heads(enemy))),
        .bonus = BG_ONE + outcome->bonus * PERCENT,
        .hunger = side->starving ? constants->famine_battle : BG_ONE,
        .fatigue = side->tired ? constants->fatigue_battle : BG_ONE,
        .wall = BG_ONE + constants->wall_bonus * (wall - outcome->wall_cancelled),
    };
    BgWide power = (BgWide)countered * (factors.bonus / PERCENT) * (factors.hunger / PERCENT) *
                   (factors.fatigue / PERCENT) * (factors.wall / PERCENT);
    outcome->factors = factors;
    outcome->power = (BgFixed)(power / (heads(enemy) * 10000));
    return power;
}

BgPowers bg_weigh(const BgBalance *balance, const BgBattleRequest *request, BgOutcome *outcome) {
    const BgSide *attacker = &request->attacker;
    const BgSide *defender = &request->defender;
    BgWide attack = weigh_side(balance, attacker, defender->troops, 0, &outcome->attacker);
    BgWide defence =
        weigh_side(balance, defender, attacker->troops, defender->wall, &outcome->defender);
    return (BgPowers){attack * heads(attacker->troops), defence * heads(defender->troops)};
}

// The steps on each side of no luck.
static int64_t reach(const BgConstants *constants) {
    return constants->luck_steps / 2;
}

BgPowers bg_with_luck(const BgConstants *constants, BgPowers powers, int32_t step) {
    int64_t whole = 100 * bg_max(reach(constants), 1);
    int64_t lucky = whole + constants->luck / PERCENT * (step - reach(constants));
    return (BgPowers){powers.attacker * lucky, powers.defender * whole};
}

BgFixed bg_luck_at(const BgConstants *constants, int32_t step) {
    return constants->luck * (step - reach(constants)) / bg_max(reach(constants), 1);
}

int32_t bg_luck_step(const BgConstants *constants, BgFixed luck) {
    BgFixed most = bg_max(constants->luck, 1);
    return (int32_t)(((bg_clamp(luck, -most, most) + most) * reach(constants) + most / 2) / most);
}

BgFixed bg_power_ratio(BgPowers powers) {
    bool attacker_leads = bg_winner(powers) == BG_ATTACKER;
    BgWide stronger = attacker_leads ? powers.attacker : powers.defender;
    BgWide rest = attacker_leads ? powers.defender : powers.attacker;
    if (rest == stronger) {
        return BG_ONE;
    }
    // Two digits at a time, as all six at once could overflow.
    BgFixed ratio = 0;
    for (int digits = 0; digits < 6; digits += 2) {
        BgWide next = rest * 100 / stronger;
        rest = rest * 100 - next * stronger;
        ratio = ratio * 100 + (BgFixed)next;
    }
    return ratio;
}
