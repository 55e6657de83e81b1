// The mission `attack`, on any landmark that has a defence.
#include "contracts/treaties.h"
#include "modules/world/fight.h"
#include "modules/world/marches.h"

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

static bool attack_arrive(BgRealm *realm, const BgMarch *march, const BgLandmark *landmark,
                          BgNextStep *next) {
    next->reason = BG_FOUGHT;
    return bg_fight(realm, march, 1, landmark, &next->cargo);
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

// The chance stays that of the likeliest battle, but the losses cover those that the player's
// earlier armies may lead to.
static bool allow_for_own_armies(BgRealm *realm, const BgArrival *arrival, BgSide defenders,
                                 BgProspect *prospect) {
    BgForecast *forecast = &prospect->battle;
    if (arrival->may_be_fed) {
        BgCompany fed = arrival->army;
        fed.starving = false;
        BgForecast other;
        if (!bg_battle(realm)->forecast(realm, &(BgBattleRequest){{&fed, 1}, defenders}, &other)) {
            return false;
        }
        widen(forecast->losses, other.losses);
        widen(forecast->enemy_losses, other.enemy_losses);
    }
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
    const BgCompany *army = &arrival->army;
    const BgDefenceRule *rule = bg_landmark_rule(realm, landmark->target.kind)->defence;
    BgDefence defence;
    if (!rule->estimate) {
        defence = rule->muster(realm, landmark);
    } else if (!rule->estimate(realm, army->owner, landmark, &defence, prospect)) {
        return false;
    }
    BgForecast *forecast = &prospect->battle;
    if (!bg_battle(realm)->forecast(realm, &(BgBattleRequest){{army, 1}, defence.side}, forecast)) {
        return false;
    }
    if (forecast->winning_steps > 0) {
        BgTroops survivors = army->troops;
        for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
            survivors.of[troop] -= forecast->losses[troop].min;
        }
        prospect->haul = rule->spoils(realm, landmark, &defence,
                                      bg_carrying_room(realm, army->owner, army->march, survivors));
    }
    if (!allow_for_own_armies(realm, arrival, defence.side, prospect)) {
        return false;
    }
    if (prospect->may_change != 0) {
        forecast->risk = (BgRisk)bg_clamp(forecast->risk, BG_RISK_LOW, BG_RISK_HIGH);
    }
    return true;
}

BG_MISSION_RULE(BG_ATTACK, attack, .least_seconds = warning_seconds, .foresee = foresee);
