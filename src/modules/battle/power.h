// Each side's power, as an exact fraction.
#pragma once

#include "contracts/balance.h"
#include "contracts/battle.h"

// Both powers over one denominator, before luck. Within the limits of the balance each is below
// 10^31, which leaves room for luck and for dividing one by the other.
typedef struct {
    BgWide attacker;
    BgWide defender;
} BgPowers;

// Fills all of both sides of `outcome` but losses and survivors.
BgPowers bg_weigh(const BgBalance *balance, const BgBattleRequest *request, BgOutcome *outcome);

// One company's, behind a wall that multiplies it by `wall`.
BgFixed bg_company_power(const BgBalance *balance, const BgCompany *company, BgTroops enemy,
                         BgFixed wall);

BgFixed bg_wall_bonus(const BgBalance *balance, int32_t level);

// The powers after one of the steps of luck, counted from 0 for the worst.
BgPowers bg_with_luck(const BgConstants *constants, BgPowers powers, int32_t step);
BgFixed bg_luck_at(const BgConstants *constants, int32_t step);
// The step nearest to that luck.
int32_t bg_luck_step(const BgConstants *constants, BgFixed luck);

// A tie goes to the defender.
static inline BgWinner bg_winner(BgPowers powers) {
    return powers.attacker > powers.defender ? BG_ATTACKER : BG_DEFENDER;
}

// Weaker ÷ stronger, rounded down to millionths.
BgFixed bg_power_ratio(BgPowers powers);
