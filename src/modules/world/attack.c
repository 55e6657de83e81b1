#include "modules/world/attack.h"

#include "core/contracts/army.h"
#include "core/contracts/population.h"
#include "modules/world/camps.h"
#include "modules/world/cities.h"

BgBattleRequest bg_draw_up(BgRealm *realm, BgPlayerId player, BgTroops troops, BgTime seconds,
                           const BgLandmark *landmark) {
    const BgPopulation *population = bg_population(realm);
    BgBattleRequest request = {
        .attacker = {troops, .starving = population->was_starving_at(realm, player, bg_now(realm)),
                     .tired = bg_road_tires(realm, seconds)},
        .defender = {landmark->troops},
    };
    if (landmark->target.kind == BG_CITY) {
        population->catch_up(realm, landmark->target.player);
        request.defender = bg_city_defence(realm, landmark->target.player);
    }
    return request;
}

BgGoods bg_spoils(BgRealm *realm, const BgLandmark *landmark, BgTroops survivors) {
    int32_t carries = bg_carrying_room(realm, survivors);
    return landmark->target.kind == BG_CAMP
               ? bg_camp_loot(realm, landmark->target.level, carries)
               : bg_city_plunder(realm, landmark->target.player, carries);
}

static bool strike_defender(BgRealm *realm, const BgLandmark *landmark, BgFightNews fight) {
    const BgSideOutcome *defence = &fight.battle.defender;
    if (landmark->target.kind == BG_CAMP) {
        bool stands = fight.battle.winner == BG_DEFENDER;
        bg_camp_fought(realm, landmark, stands ? defence->survivors : (BgTroops){0});
        return true;
    }
    BgPlayerId defender = landmark->target.player;
    if (!bg_army(realm)->lose_defenders(realm, defender, defence->losses, &fight.wounded) ||
        !bg_economy(realm)->pay(realm, defender, fight.loot)) {
        return false;
    }
    bg_publish(realm, &(BgEvent){BG_BATTLE_FOUGHT, bg_now(realm), defender, .fight = fight});
    return true;
}

static bool withdraw(BgRealm *realm, const BgMarchRow *march, const BgFightNews *fight) {
    const BgSideOutcome *attack = &fight->battle.attacker;
    if (bg_troops_total(attack->survivors) == 0) {
        bg_march_end(realm, march);
        return bg_army(realm)->return_units(realm, fight->attacker, fight->march,
                                            attack->survivors);
    }
    if (!bg_army(realm)->lose_on_march(realm, fight->attacker, fight->march, attack->losses)) {
        return false;
    }
    ((BgMarchRow *)bg_edit(realm, march))->cargo = fight->loot;
    bg_march_turn(realm, march, BG_FOUGHT);
    return true;
}

bool bg_attack(BgRealm *realm, const BgMarchRow *march, const BgLandmark *landmark) {
    BgFightNews fight = {bg_march_id(march),
                         {bg_next_id(realm, BG_BATTLE_IDS)},
                         march->tile,
                         landmark->target,
                         bg_owner_of(march)};
    BgBattleRequest request =
        bg_draw_up(realm, fight.attacker, bg_march_troops(realm, march), march->seconds, landmark);
    if (!bg_battle(realm)->resolve(realm, &request, bg_secret_seed(realm, fight.march.n),
                                   &fight.battle)) {
        return false;
    }
    if (fight.battle.winner == BG_ATTACKER) {
        fight.loot = bg_spoils(realm, landmark, fight.battle.attacker.survivors);
    }
    bg_publish(realm, &(BgEvent){BG_BATTLE_FOUGHT, bg_now(realm), fight.attacker, .fight = fight});
    return strike_defender(realm, landmark, fight) && withdraw(realm, march, &fight);
}
