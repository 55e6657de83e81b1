#include "modules/world/fight.h"

#include "contracts/captives.h"
#include "contracts/market.h"
#include "contracts/settings.h"
#include "contracts/treaties.h"
#include "core/transaction.h"
#include "modules/world/travel.h"

bool bg_fought_in_secret(BgRealm *realm, const BgFightNews *fight) {
    const BgOutcome *battle = &fight->battle;
    return bg_is_human(realm, fight->target.player) &&
           !bg_treaties(realm)->sees_enough(realm, battle->attacker.troops,
                                            battle->defender.troops);
}

const int32_t *bg_share_felled(BgRealm *realm, const BgCompanyOutcome *companies, int32_t count,
                               BgTroops felled) {
    int32_t *heads = bg_scratch(realm, 2 * (size_t)count * sizeof *heads);
    int32_t total = 0;
    for (int32_t i = 0; i < count; i++) {
        heads[i] = bg_troops_total(companies[i].company.troops);
        total += heads[i];
    }
    // A curve that costs the attacker men against no defenders credits nobody.
    bg_apportion(total > 0 ? bg_troops_total(felled) : 0, heads, count, heads + count);
    return heads + count;
}

// Counters would give away the enemy's mix, and each company's power likewise.
static void keep_secret(BgFightNews *fight) {
    BgSideOutcome own = fight->battle.attacker;
    own.power = (BgFixed)((BgWide)own.factors.strength * own.factors.bonus / BG_ONE *
                          own.factors.hunger / BG_ONE * own.factors.fatigue / BG_ONE);
    own.factors.counters = BG_ONE;
    fight->battle = (BgOutcome){fight->battle.winner, BG_UNTOLD, BG_UNTOLD, own};
    fight->companies = (BgList){0};
}

static void learn(BgRealm *realm, BgPlayerId player, const BgFightNews *fight,
                  const BgCompany *leader) {
    const BgSideOutcome *defence = &fight->battle.defender;
    BgIntel intel = {bg_now(realm), defence->survivors, defence->wall, defence->starving};
    memcpy(intel.bonus, leader->bonus, sizeof intel.bonus);
    bg_treaties(realm)->learn(realm, player, fight->target.player, &intel);
}

static void tell_attackers(BgRealm *realm, const BgFightNews *fight, int32_t count,
                           const BgGoods *loots) {
    const BgCompanyOutcome *companies = fight->companies.items;
    const int32_t *felled = bg_share_felled(realm, companies, count, fight->battle.defender.losses);
    for (int32_t i = 0; i < count; i++) {
        BgPlayerId owner = companies[i].company.owner;
        if (owner.n == 0) {
            continue;
        }
        BgFightNews news = *fight;
        news.march = companies[i].company.march;
        news.loot = loots[i];
        news.rallied = count > 1;
        news.own_losses = news.rallied ? companies[i].losses : (BgTroops){0};
        news.captives =
            bg_captives(realm) ? bg_captives(realm)->set_free(realm, fight, i, count) : 0;
        // A tally is public, so it too would tell.
        if (bg_fought_in_secret(realm, fight)) {
            keep_secret(&news);
        } else {
            bg_treaties(realm)->tally(realm, owner, fight->target.kind, felled[i]);
            if (fight->target.kind == BG_CITY) {
                learn(realm, owner, fight, &companies[count].company);
            }
        }
        bg_publish(realm, &(BgEvent){BG_BATTLE_FOUGHT, bg_now(realm), owner, &news});
    }
}

BgGoods bg_share_spoils(BgRealm *realm, const BgLandmark *landmark, const BgDefence *defence,
                        const BgCompanyOutcome *companies, int32_t count, BgGoods *loots) {
    int32_t *rooms = bg_scratch(realm, 3 * (size_t)count * sizeof *rooms);
    int32_t *survivors = rooms + count;
    int32_t *shares = survivors + count;
    int64_t carries = 0;
    for (int32_t i = 0; i < count; i++) {
        const BgCompany *company = &companies[i].company;
        BgTroops left = bg_troops_minus(company->troops, companies[i].losses);
        survivors[i] = bg_troops_total(left);
        rooms[i] = bg_carrying_room(realm, company->owner, company->march, left);
        carries += rooms[i];
    }
    const BgDefenceRule *rule = bg_landmark_rule(realm, landmark->target.kind)->defence;
    BgGoods loot = rule->spoils ? rule->spoils(realm, landmark, defence,
                                               (int32_t)bg_min(carries, BG_MAX_STOCK))
                                : (BgGoods){0};
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        bool weightless = resource == BG_CRYSTALS;
        bg_apportion(loot.of[resource], weightless ? survivors : rooms, count, shares);
        for (int32_t i = 0; i < count; i++) {
            loots[i].of[resource] = shares[i];
            rooms[i] -= weightless ? 0 : shares[i];
        }
    }
    return loot;
}

BgGoods bg_withhold_plunder(BgRealm *realm, BgPlayerId victor, const BgLandmark *landmark,
                            BgGoods *loot) {
    BgGoods whole = *loot;
    *loot = bg_gain(realm, victor, landmark->target.player, BG_AS_PLUNDER, whole);
    return bg_goods_minus(whole, *loot);
}

static BgSide side_of(BgRealm *realm, const BgMarch *marches, int32_t count) {
    BgCompany *attackers = bg_scratch(realm, (size_t)count * sizeof *attackers);
    for (int32_t i = 0; i < count; i++) {
        const BgMarch *march = &marches[i];
        attackers[i] =
            bg_attackers(realm, march->owner, march->id, march->plan.troops, march->seconds);
    }
    return (BgSide){attackers, count};
}

bool bg_risk_is_low(BgRealm *realm, const BgMarch *marches, int32_t count,
                    const BgLandmark *landmark) {
    BgDefence defence =
        bg_landmark_rule(realm, landmark->target.kind)->defence->muster(realm, landmark);
    BgBattleRequest request = {side_of(realm, marches, count), defence.side};
    BgForecast forecast;
    return bg_battle(realm)->forecast(realm, &request, &forecast) && forecast.risk <= BG_RISK_LOW;
}

bool bg_fight(BgRealm *realm, const BgMarch *marches, int32_t count, const BgLandmark *landmark,
              BgGoods *loots, BgWinner *winner) {
    const BgDefenceRule *rule = bg_landmark_rule(realm, landmark->target.kind)->defence;
    BgFightNews fight = {marches->id,
                         {bg_next_id(realm, BG_BATTLE_IDS)},
                         landmark->tile,
                         landmark->target,
                         marches->owner};
    BgDefence defence = rule->muster(realm, landmark);
    for (int32_t i = 0; i < count && landmark->target.kind == BG_CITY; i++) {
        defence.exposed = bg_treaties(realm)->may_take(realm, marches[i].owner,
                                                       landmark->target.player, defence.exposed);
    }
    memset(loots, 0, (size_t)count * sizeof *loots);
    BgBattleRequest request = {side_of(realm, marches, count), defence.side};
    const BgBattle *battle = bg_battle(realm);
    if (!battle->resolve(realm, &request, bg_secret_seed(realm, fight.march.n), &fight.battle)) {
        return false;
    }
    fight.companies = battle->companies(realm, &request, &fight.battle);
    *winner = fight.battle.winner;
    if (*winner == BG_ATTACKER) {
        fight.loot =
            bg_share_spoils(realm, landmark, &defence, fight.companies.items, count, loots);
        for (int32_t i = 0; i < count; i++) {
            fight.loot = bg_goods_minus(
                fight.loot, bg_withhold_plunder(realm, marches[i].owner, landmark, &loots[i]));
        }
    }
    tell_attackers(realm, &fight, count, loots);
    bool done = rule->suffer(realm, landmark, &fight);
    const BgCompanyOutcome *companies = fight.companies.items;
    for (int32_t i = 0; done && i < count; i++) {
        done = bg_march_lose(realm, bg_march_row(realm, marches[i].owner, marches[i].id),
                             companies[i].losses);
    }
    return done;
}
