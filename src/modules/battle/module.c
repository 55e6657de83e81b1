#include "modules/battle/module.h"
#include "core/transaction.h"

#include "modules/battle/actions.h"
#include "modules/battle/balance.h"
#include "modules/battle/losses.h"
#include "modules/battle/power.h"

// The purpose of the random stream. What a seed gives follows from this number.
#define LUCK_STREAM 4

static bool side_is_possible(BgRealm *realm, const BgSide *side, const char *name) {
    int64_t total = 0;
    bg_require(realm, side->count > 0);
    for (int32_t i = 0; i < side->count; i++) {
        for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
            if (side->companies[i].troops.of[troop] < 0) {
                return bg_refuse(realm, BG_OUT_OF_RANGE, "The %s has a count below 0.", name);
            }
            total += side->companies[i].troops.of[troop];
        }
    }
    if (total > BG_MAX_SOLDIERS) {
        return bg_refuse(realm, BG_OUT_OF_RANGE, "The %s has %lld soldiers; a side has at most %d.",
                         name, (long long)total, BG_MAX_SOLDIERS);
    }
    return (side->wall >= 0 && side->wall <= BG_MAX_LEVEL) ||
           bg_refuse(realm, BG_OUT_OF_RANGE, "A wall's level is from 0 to %d.", BG_MAX_LEVEL);
}

static bool is_possible(BgRealm *realm, const BgBattleRequest *request) {
    return side_is_possible(realm, &request->attacker, "attacker") &&
           side_is_possible(realm, &request->defender, "defender");
}

// More luck never turns a win into a loss, so the winning steps are the last ones.
static int32_t winning_steps(const BgConstants *constants, BgPowers powers) {
    int32_t low = 0;
    int32_t high = constants->luck_steps;
    while (low < high) {
        int32_t step = (low + high) / 2;
        if (bg_winner(bg_with_luck(constants, powers, step)) == BG_ATTACKER) {
            high = step;
        } else {
            low = step + 1;
        }
    }
    return constants->luck_steps - low;
}

static void suffer(BgSideOutcome *side, BgToll toll, BgRandom *random) {
    side->losses = bg_draw_losses(toll, side->troops, random);
    side->survivors = bg_troops_minus(side->troops, side->losses);
}

static bool resolve(BgRealm *realm, const BgBattleRequest *request, uint64_t seed,
                    BgOutcome *outcome) {
    if (!is_possible(realm, request)) {
        return false;
    }
    const BgBalance *balance = bg_balance(realm);
    const BgConstants *constants = &balance->constants;
    BgRandom random = bg_random(seed, LUCK_STREAM, 0);
    int32_t step = (int32_t)bg_random_between(&random, 0, constants->luck_steps - 1);
    step = request->luck ? bg_luck_step(constants, *request->luck) : step;
    BgPowers powers = bg_weigh(balance, request, outcome);
    BgPowers lucky = bg_with_luck(constants, powers, step);
    BgFixed ratio = bg_power_ratio(lucky);
    outcome->winner = bg_winner(lucky);
    outcome->luck = bg_luck_at(constants, step);
    outcome->win_chance = winning_steps(constants, powers) * BG_ONE / constants->luck_steps;
    suffer(&outcome->attacker, bg_toll(balance, ratio, outcome->winner == BG_ATTACKER), &random);
    suffer(&outcome->defender, bg_toll(balance, ratio, outcome->winner == BG_DEFENDER), &random);
    return true;
}

static void widen(BgLossRange *ranges, bool first, BgToll toll, BgTroops troops) {
    BgTroops least;
    BgTroops most;
    bg_loss_bounds(toll, troops, &least, &most);
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        BgLossRange *range = &ranges[troop];
        range->min = first ? least.of[troop] : (int32_t)bg_min(range->min, least.of[troop]);
        range->max = first ? most.of[troop] : (int32_t)bg_max(range->max, most.of[troop]);
    }
}

static BgRisk risk_of(const BgConstants *constants, const BgForecast *forecast) {
    if (forecast->winning_steps == 0 || forecast->winning_steps == forecast->luck_steps) {
        return forecast->winning_steps == 0 ? BG_RISK_HOPELESS : BG_RISK_NONE;
    }
    if (forecast->win_chance >= constants->risk_low_from) {
        return BG_RISK_LOW;
    }
    return forecast->win_chance >= constants->risk_even_from ? BG_RISK_EVEN : BG_RISK_HIGH;
}

static bool foresee(BgRealm *realm, const BgBattleRequest *request, BgForecast *forecast) {
    if (!is_possible(realm, request)) {
        return false;
    }
    const BgBalance *balance = bg_balance(realm);
    const BgConstants *constants = &balance->constants;
    BgOutcome sides;
    BgPowers powers = bg_weigh(balance, request, &sides);
    *forecast = (BgForecast){.winning_steps = winning_steps(constants, powers),
                             .luck_steps = constants->luck_steps,
                             .power = sides.attacker.power,
                             .enemy_power = sides.defender.power};
    forecast->win_chance = forecast->winning_steps * BG_ONE / forecast->luck_steps;
    forecast->risk = risk_of(constants, forecast);
    // On a steady curve the extremes lie at the ends of the losing steps and of the winning ones.
    bool steady = bg_curve_is_steady(balance);
    int32_t first_win = forecast->luck_steps - forecast->winning_steps;
    for (int32_t step = 0; step < constants->luck_steps; step++) {
        if (steady && step != 0 && step != first_win) {
            step = (step < first_win ? first_win : constants->luck_steps) - 1;
        }
        BgPowers lucky = bg_with_luck(constants, powers, step);
        BgFixed ratio = bg_power_ratio(lucky);
        bool won = bg_winner(lucky) == BG_ATTACKER;
        widen(forecast->losses, step == 0, bg_toll(balance, ratio, won), sides.attacker.troops);
        widen(forecast->enemy_losses, step == 0, bg_toll(balance, ratio, !won),
              sides.defender.troops);
    }
    return true;
}

static void share_out(BgRealm *realm, const BgSide *side, BgWinner which, const BgOutcome *outcome,
                      BgCompanyOutcome *parts) {
    const BgSideOutcome *own = which == BG_ATTACKER ? &outcome->attacker : &outcome->defender;
    BgTroops enemy = which == BG_ATTACKER ? outcome->defender.troops : outcome->attacker.troops;
    for (int32_t i = 0; i < side->count; i++) {
        const BgCompany *company = &side->companies[i];
        parts[i] = (BgCompanyOutcome){
            which, *company,
            .power = bg_company_power(bg_balance(realm), company, enemy, own->factors.wall)};
    }
    int32_t *heads = bg_scratch(realm, 2 * (size_t)side->count * sizeof *heads);
    int32_t *shares = heads + side->count;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        for (int32_t i = 0; i < side->count; i++) {
            heads[i] = side->companies[i].troops.of[troop];
        }
        bg_apportion(own->losses.of[troop], heads, side->count, shares);
        for (int32_t i = 0; i < side->count; i++) {
            parts[i].losses.of[troop] = shares[i];
        }
    }
}

static BgList companies(BgRealm *realm, const BgBattleRequest *request, const BgOutcome *outcome) {
    int32_t count = request->attacker.count + request->defender.count;
    BgCompanyOutcome *parts = bg_scratch(realm, (size_t)count * sizeof *parts);
    share_out(realm, &request->attacker, BG_ATTACKER, outcome, parts);
    share_out(realm, &request->defender, BG_DEFENDER, outcome, parts + request->attacker.count);
    return (BgList){parts, count};
}

static BgFixed wall_bonus(BgRealm *realm, int32_t level) {
    return bg_wall_bonus(bg_balance(realm), level);
}

static BgFixed power_after_luck(const BgOutcome *outcome) {
    return outcome->luck == BG_UNTOLD
               ? BG_UNTOLD
               : (BgFixed)((BgWide)outcome->attacker.power * (BG_ONE + outcome->luck) / BG_ONE);
}

static const BgBattle contract = {resolve, foresee, companies, power_after_luck, wall_bonus};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_battle_balance), BG_EXTEND_WITH(bg_battle_views), {0}};

const BgModule bg_battle_module = {"battle", BG_BATTLE, &contract, .extensions = extensions};
