#include "modules/world/attack.h"

#include "contracts/army.h"
#include "contracts/population.h"
#include "contracts/settings.h"
#include "modules/world/camps.h"
#include "modules/world/cities.h"
#include "modules/world/defence.h"
#include "modules/world/standing.h"
#include "modules/world/treaties.h"

BgIntel bg_size_up(BgRealm *realm, const BgLandmark *landmark) {
    return landmark->target.kind == BG_CITY ? bg_city_survey(realm, landmark->target.player)
                                            : (BgIntel){.troops = landmark->troops};
}

BgBattleRequest bg_draw_up(BgRealm *realm, BgPlayerId player, BgTroops troops, BgTime seconds,
                           const BgIntel *enemy) {
    bool starving = bg_population(realm)->was_starving_at(realm, player, bg_now(realm));
    return (BgBattleRequest){
        .attacker = {troops, .starving = starving, .tired = bg_road_tires(realm, seconds)},
        .defender = {enemy->troops, .wall = enemy->wall, .starving = enemy->starving},
    };
}

BgGoods bg_spoils(BgRealm *realm, BgTarget target, const BgIntel *enemy, BgTroops survivors) {
    int32_t carries = bg_carrying_room(realm, survivors);
    if (target.kind == BG_CAMP) {
        return bg_camp_loot(realm, target.level, carries);
    }
    BgGoods plunder;
    bg_deal(carries, enemy->exposed.of, BG_RESOURCES, plunder.of);
    return plunder;
}

// Too small an army learns only its own losses from a human city: not even by its tally.
static bool learns_nothing(BgRealm *realm, const BgFightNews *fight) {
    return bg_is_human(realm, fight->target.player) &&
           !bg_sees_enough(realm, fight->battle.attacker.troops, fight->battle.defender.troops);
}

static void tell_attacker(BgRealm *realm, BgFightNews fight) {
    const BgSideOutcome *defence = &fight.battle.defender;
    BgPlayerId defender = fight.target.player;
    if (learns_nothing(realm, &fight)) {
        BgSideOutcome *own = &fight.battle.attacker;
        // Counters would give away the enemy's mix.
        own->power = (BgFixed)((BgWide)own->factors.strength * own->factors.bonus / BG_ONE *
                               own->factors.hunger / BG_ONE * own->factors.fatigue / BG_ONE);
        own->factors.counters = BG_ONE;
        fight.battle = (BgOutcome){fight.battle.winner, BG_UNTOLD, BG_UNTOLD, *own};
    } else {
        bg_standing_tally(realm, fight.attacker, fight.target.kind,
                          bg_troops_total(defence->losses));
        if (fight.target.kind == BG_CITY) {
            bg_learn(
                realm, fight.attacker, defender,
                &(BgIntel){bg_now(realm), defence->survivors, defence->wall, defence->starving});
        }
    }
    bg_publish(realm,
               &(BgEvent){BG_BATTLE_FOUGHT, bg_now(realm), fight.attacker, .details = &fight});
}

static bool strike_defender(BgRealm *realm, const BgLandmark *landmark, const BgFightNews *fight) {
    if (landmark->target.kind == BG_CITY) {
        return bg_defence_suffer(realm, fight, learns_nothing(realm, fight));
    }
    bool stands = fight->battle.winner == BG_DEFENDER;
    bg_camp_fought(realm, landmark, stands ? fight->battle.defender.survivors : (BgTroops){0});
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
    if (landmark->target.kind == BG_CITY) {
        bg_defence_make_room(realm, landmark->target.player);
    }
    BgIntel enemy = bg_size_up(realm, landmark);
    BgBattleRequest request =
        bg_draw_up(realm, fight.attacker, bg_march_troops(realm, march), march->seconds, &enemy);
    if (!bg_battle(realm)->resolve(realm, &request, bg_secret_seed(realm, fight.march.n),
                                   &fight.battle)) {
        return false;
    }
    if (fight.battle.winner == BG_ATTACKER) {
        fight.loot = bg_spoils(realm, landmark->target, &enemy, fight.battle.attacker.survivors);
    }
    tell_attacker(realm, fight);
    return strike_defender(realm, landmark, &fight) && withdraw(realm, march, &fight);
}
