// The mission `attack`, on any landmark that has a defence.
#include "contracts/treaties.h"
#include "core/transaction.h"
#include "modules/world/fight.h"
#include "modules/world/rallies.h"
#include "modules/world/targets.h"
#include "modules/world/travel.h"

static bool attack_targets(const BgLandmarkRule *kind) {
    return kind->defence != NULL;
}

static BgTurnReason attack_check(BgRealm *realm, BgPlayerId player, const BgLandmark *landmark,
                                 bool setting_out) {
    BgTarget target = landmark->target;
    return target.kind != BG_CITY || bg_treaties(realm)->allow(realm, player, BG_TO_STRIKE,
                                                               target.player, setting_out)
               ? BG_NOT_TURNED
               : BG_TARGET_PROTECTED;
}

static bool attack_depart(BgRealm *realm, const BgMarch *march, int32_t carries) {
    (void)carries;
    bg_treaties(realm)->army_sent(realm, march->owner, BG_TO_STRIKE, march->target.player);
    return true;
}

// Each who joined is checked as if alone. Returns how many marches are left to fight.
static int32_t line_up(BgRealm *realm, const BgMarch *first, const BgLandmark *landmark,
                       BgMarch *marches) {
    BgRally rally = bg_rally_of(realm, bg_march_row(realm, first->owner, first->id));
    int32_t count = 0;
    marches[count++] = *first;
    for (int32_t i = 1; i < rally.count; i++) {
        const BgMarchRow *row = rally.marches[i];
        BgTurnReason reason =
            bg_obstacle(realm, bg_owner_of(row), &bg_attack_mission, landmark, false);
        if (reason == BG_NOT_TURNED && bg_now(realm) - row->since < landmark->warning) {
            reason = BG_TARGET_PROTECTED;
        }
        if (reason == BG_NOT_TURNED) {
            marches[count++] = bg_march_of(realm, row);
        } else {
            bg_march_turn(realm, row, reason);
        }
    }
    return count;
}

static bool attack_arrive(BgRealm *realm, const BgMarch *march, const BgLandmark *landmark,
                          BgNextStep *next) {
    // The landmark has changed hands since the army was sent.
    if (bg_now(realm) - march->since < landmark->warning) {
        next->reason = BG_TARGET_PROTECTED;
        return true;
    }
    BgMarch marches[BG_MAX_RALLY];
    int32_t count = line_up(realm, march, landmark, marches);
    if (landmark->relieved_at > march->since && !bg_risk_is_low(realm, marches, count, landmark)) {
        next->reason = BG_OUTMATCHED;
        return true;
    }
    for (int32_t i = count - 1; i >= 0; i--) {
        bg_rally_leave(realm, bg_march_row(realm, marches[i].owner, marches[i].id));
    }
    BgGoods loots[BG_MAX_RALLY];
    BgWinner winner;
    if (!bg_fight(realm, marches, count, landmark, loots, &winner)) {
        return false;
    }
    bool stays = winner == BG_ATTACKER && march->owner.n != 0 &&
                 bg_landmark_rule(realm, landmark->target.kind)->room;
    *next = (BgNextStep){BG_FOUGHT, loots[0], stays ? BG_NEVER : 0};
    for (int32_t i = 1; i < count; i++) {
        const BgMarchRow *row = bg_march_row(realm, marches[i].owner, marches[i].id);
        if (row) {
            bg_march_go_on(realm, row, &(BgNextStep){BG_FOUGHT, loots[i], next->stay});
        }
    }
    return true;
}

static BgTime warning_seconds(BgRealm *realm, const BgLandmark *landmark) {
    return bg_is_human(realm, landmark->target.player)
               ? (BgTime)bg_constants(realm)->attack_warning_minutes * 60
               : 1;
}

static void widen(BgLossRange *ranges, const BgLossRange *more) {
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        ranges[troop].min = (int32_t)bg_min(ranges[troop].min, more[troop].min);
        ranges[troop].max = (int32_t)bg_max(ranges[troop].max, more[troop].max);
    }
}

// The army behind those of the rally that it joins, if any.
static BgSide side_with(BgRealm *realm, const BgArrival *arrival, BgCompany army) {
    int32_t count = arrival->rally.count;
    BgCompany *companies = bg_scratch(realm, (size_t)(count + 1) * sizeof *companies);
    for (int32_t i = 0; i < count; i++) {
        companies[i] = arrival->rally.companies[i];
    }
    companies[count] = army;
    return (BgSide){companies, count + 1};
}

// Narrows the side's losses to those of its last company, which bears them by head.
static void keep_own_losses(BgForecast *forecast, const BgSide *side) {
    BgTroops all = bg_side_troops(side);
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        int64_t own = side->companies[side->count - 1].troops.of[troop];
        int64_t heads = bg_max(all.of[troop], 1);
        BgLossRange *range = &forecast->losses[troop];
        *range = (BgLossRange){(int32_t)(range->min * own / heads),
                               (int32_t)bg_divide_up(range->max * own, heads)};
    }
}

// The last company's part of the spoils, after the least losses.
static BgGoods best_haul(BgRealm *realm, const BgLandmark *landmark, const BgDefence *defence,
                         const BgBattleRequest *request, const BgForecast *forecast) {
    BgOutcome best = {.attacker.troops = bg_side_troops(&request->attacker)};
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        best.attacker.losses.of[troop] = forecast->losses[troop].min;
    }
    BgGoods loots[BG_MAX_RALLY];
    int32_t count = request->attacker.count;
    bg_share_spoils(realm, landmark, defence,
                    bg_battle(realm)->companies(realm, request, &best).items, count, loots);
    return loots[count - 1];
}

// The chance stays that of the likeliest battle, but the losses cover those that the player's
// earlier armies may lead to.
static bool allow_for_own_armies(BgRealm *realm, const BgArrival *arrival, BgSide defenders,
                                 BgProspect *prospect) {
    BgForecast *forecast = &prospect->battle;
    if (arrival->may_be_fed) {
        BgCompany fed = arrival->army;
        fed.starving = false;
        BgForecast other;
        if (!bg_battle(realm)->forecast(
                realm, &(BgBattleRequest){side_with(realm, arrival, fed), defenders}, &other)) {
            return false;
        }
        widen(forecast->losses, other.losses);
        widen(forecast->enemy_losses, other.enemy_losses);
    }
    BgSide side = side_with(realm, arrival, arrival->army);
    keep_own_losses(forecast, &side);
    BgTroops enemy = bg_side_troops(&defenders);
    for (int troop = 0; arrival->preceded && troop < BG_TROOP_TYPES; troop++) {
        forecast->losses[troop] = (BgLossRange){0, arrival->army.troops.of[troop]};
        forecast->enemy_losses[troop] = (BgLossRange){0, enemy.of[troop]};
    }
    prospect->may_change |= (arrival->may_be_fed || arrival->preceded) << BG_OWN_ARMY;
    return true;
}

static bool foresee(BgRealm *realm, const BgArrival *arrival, BgProspect *prospect) {
    const BgLandmark *landmark = &arrival->landmark;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        prospect->bonus[troop] =
            arrival->army.troops.of[troop] > 0 ? arrival->army.bonus[troop] : 0;
    }
    BgDefence defence;
    if (!bg_known_defence(realm, arrival->army.owner, landmark, &defence, prospect)) {
        return false;
    }
    BgBattleRequest request = {side_with(realm, arrival, arrival->army), defence.side};
    BgForecast *forecast = &prospect->battle;
    if (!bg_battle(realm)->forecast(realm, &request, forecast)) {
        return false;
    }
    if (forecast->winning_steps > 0) {
        prospect->haul = best_haul(realm, landmark, &defence, &request, forecast);
        BgGoods withheld =
            bg_withhold_plunder(realm, arrival->army.owner, landmark, &prospect->haul);
        prospect->gain_limited = bg_goods_total(withheld) > 0;
    }
    prospect->may_change |= (arrival->rally.count > 0) << BG_MATES;
    if (!allow_for_own_armies(realm, arrival, defence.side, prospect)) {
        return false;
    }
    if (prospect->may_change != 0) {
        forecast->risk = (BgRisk)bg_clamp(forecast->risk, BG_RISK_LOW, BG_RISK_HIGH);
    }
    return true;
}

BG_MISSION_RULE(BG_ATTACK, attack, .least_seconds = warning_seconds, .foresee = foresee,
                .stays_as = BG_STATIONED);
