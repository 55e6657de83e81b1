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

BgFixed bg_wall_bonus(const BgBalance *balance, int32_t level) {
    return balance->constants.wall_bonus * level;
}

static int64_t clamped_bonus(const BgConstants *constants, int32_t percent) {
    return bg_clamp(percent, constants->bonus_min / PERCENT, constants->bonus_max / PERCENT);
}

// A company against an enemy. All but the strength are × 100 × the enemy's heads.
typedef struct {
    int64_t strength;
    int64_t countered; // the strength with counters
    BgWide boosted;    // that, with the bonus in percents
    BgFixed hunger;
    BgFixed fatigue;
} Weight;

static Weight weigh_company(const BgBalance *balance, const BgCompany *company, BgTroops enemy) {
    const BgConstants *constants = &balance->constants;
    Weight weight = {.hunger = company->starving ? constants->famine_battle : BG_ONE,
                     .fatigue = company->tired ? constants->fatigue_battle : BG_ONE};
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        const BgTroopRule *rule = &balance->troops[troop];
        int64_t beaten = rule->beats == BG_NONE ? 0 : enemy.of[rule->beats];
        int64_t own = (int64_t)company->troops.of[troop] * rule->strength;
        int64_t countered =
            own * (100 * heads(enemy) + constants->counter_bonus / PERCENT * beaten);
        weight.strength += own;
        weight.countered += countered;
        weight.boosted +=
            (BgWide)countered * (100 + clamped_bonus(constants, company->bonus[troop]));
    }
    return weight;
}

// × 10^10 × the enemy's heads.
static BgWide exact_power(Weight weight, BgFixed wall) {
    return weight.boosted * (weight.hunger / PERCENT) * (weight.fatigue / PERCENT) *
           (wall / PERCENT);
}

static BgFixed shown_power(BgWide exact, BgTroops enemy) {
    return (BgFixed)(exact / (heads(enemy) * 10000));
}

BgFixed bg_company_power(const BgBalance *balance, const BgCompany *company, BgTroops enemy,
                         BgFixed wall) {
    return shown_power(exact_power(weigh_company(balance, company, enemy), wall), enemy);
}

static void describe_leader(const BgBalance *balance, const BgCompany *leader, Weight weight,
                            BgSideOutcome *outcome) {
    BgFixed bonus = weight.countered == 0
                        ? BG_ONE + clamped_bonus(&balance->constants, leader->bonus[0]) * PERCENT
                        : (BgFixed)(weight.boosted * PERCENT / weight.countered);
    outcome->starving = leader->starving;
    outcome->tired = leader->tired;
    outcome->bonus = (int32_t)((bonus + PERCENT / 2) / PERCENT - 100);
    outcome->factors.bonus = bonus;
    outcome->factors.hunger = weight.hunger;
    outcome->factors.fatigue = weight.fatigue;
}

// Returns the side's exact power.
static BgWide weigh_side(const BgBalance *balance, const BgSide *side, BgTroops enemy, int32_t wall,
                         BgSideOutcome *outcome) {
    *outcome = (BgSideOutcome){.troops = bg_side_troops(side),
                               .wall = wall,
                               .wall_cancelled = walls_cancelled(balance, enemy, wall)};
    BgFactors *factors = &outcome->factors;
    factors->wall = BG_ONE + bg_wall_bonus(balance, wall - outcome->wall_cancelled);
    int64_t strength = 0;
    int64_t countered = 0;
    BgWide power = 0;
    for (int32_t i = 0; i < side->count; i++) {
        Weight weight = weigh_company(balance, &side->companies[i], enemy);
        strength += weight.strength;
        countered += weight.countered;
        power += exact_power(weight, factors->wall);
        if (i == 0) {
            describe_leader(balance, side->companies, weight, outcome);
        }
    }
    factors->strength = strength * BG_ONE;
    factors->counters =
        strength == 0 ? BG_ONE : (BgFixed)((BgWide)countered * PERCENT / (strength * heads(enemy)));
    outcome->power = shown_power(power, enemy);
    return power;
}

BgPowers bg_weigh(const BgBalance *balance, const BgBattleRequest *request, BgOutcome *outcome) {
    BgTroops attackers = bg_side_troops(&request->attacker);
    BgTroops defenders = bg_side_troops(&request->defender);
    BgWide attack = weigh_side(balance, &request->attacker, defenders, 0, &outcome->attacker);
    BgWide defence = weigh_side(balance, &request->defender, attackers, request->defender.wall,
                                &outcome->defender);
    return (BgPowers){attack * heads(attackers), defence * heads(defenders)};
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
