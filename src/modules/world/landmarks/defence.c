#include "modules/world/landmarks/defence.h"

#include "contracts/army.h"
#include "contracts/economy.h"
#include "contracts/population.h"
#include "contracts/treaties.h"
#include "modules/world/fight.h"
#include "modules/world/landmarks/cities.h"
#include "modules/world/travel.h"

static bool bleed(BgRealm *realm, const BgCompanyOutcome *part, BgTroops *wounded) {
    const BgArmy *army = bg_army(realm);
    const BgCompany *company = &part->company;
    if (company->march.n == 0) {
        return army->lose_defenders(realm, company->owner, part->losses, wounded);
    }
    bg_population(realm)->catch_up(realm, company->owner);
    return army->lose_guests(realm, company->owner, company->march, part->losses, wounded) &&
           (bg_troops_total(part->losses) < bg_troops_total(company->troops) ||
            bg_march_perish(realm, bg_march_row(realm, company->owner, company->march)));
}

// Once for each owner, at the first of their companies.
static void tell_owner(BgRealm *realm, BgFightNews fight, const BgCompanyOutcome *parts,
                       const BgTroops *wounded, int32_t count, int32_t at) {
    BgPlayerId owner = parts[at].company.owner;
    for (int32_t i = 0; i < count; i++) {
        if (parts[i].company.owner.n != owner.n) {
            continue;
        }
        if (i < at) {
            return;
        }
        fight.own_losses = bg_troops_plus(fight.own_losses, parts[i].losses);
        fight.wounded = bg_troops_plus(fight.wounded, wounded[i]);
    }
    bg_publish(realm, &(BgEvent){BG_BATTLE_FOUGHT, bg_now(realm), owner, &fight});
}

BgCompany bg_stationed_company(BgRealm *realm, BgPlayerId owner, BgMarchId march) {
    bg_population(realm)->catch_up(realm, owner);
    BgCompany company = {bg_march_troops(realm, bg_march_row(realm, owner, march)),
                         .starving =
                             bg_population(realm)->was_starving_at(realm, owner, bg_now(realm)),
                         .owner = owner, .march = march};
    return bg_with_bonus(realm, company, BG_STAT_DEFENCE);
}

bool bg_defenders_suffer(BgRealm *realm, const BgFightNews *fight) {
    BgPlayerId host = fight->target.player;
    const BgCompanyOutcome *parts = fight->companies.items;
    int32_t count = fight->companies.count;
    for (; parts->side == BG_ATTACKER; parts++) {
        count--;
    }
    const int32_t *felled = bg_share_felled(realm, parts, count, fight->battle.attacker.losses);
    BgTroops *wounded = bg_scratch(realm, (size_t)count * sizeof *wounded);
    // Scores are public. The dead would show in one, and who the guests are in another.
    bool in_secret = bg_fought_in_secret(realm, fight);
    for (int32_t i = 0; i < count; i++) {
        BgPlayerId owner = parts[i].company.owner;
        if (!bleed(realm, &parts[i], &wounded[i])) {
            return false;
        }
        bg_treaties(realm)->tally(realm, in_secret ? host : owner, BG_CITY, felled[i]);
        int32_t dead = bg_troops_total(parts[i].losses) - bg_troops_total(wounded[i]);
        if (in_secret && dead > 0) {
            bg_population(realm)->conceal_dead(realm, owner, dead);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        tell_owner(realm, *fight, parts, wounded, count, i);
    }
    return true;
}

// Of those who are not on a march.
static BgTroops living(BgRealm *realm, BgPlayerId player) {
    BgForces forces = bg_army(realm)->troops(realm, player);
    return bg_troops_plus(bg_troops_plus(forces.free, forces.garrison), forces.wounded);
}

bool bg_city_suffer(BgRealm *realm, const BgLandmark *city, const BgFightNews *fight) {
    BgPlayerId host = city->target.player;
    BgGoods exposed = bg_city_survey(realm, host).exposed;
    BgTroops before = living(realm, host);
    if (!bg_defenders_suffer(realm, fight)) {
        return false;
    }
    bg_treaties(realm)->city_attacked(realm, fight, exposed,
                                      bg_troops_minus(before, living(realm, host)));
    return bg_economy(realm)->pay(realm, host, fight->loot);
}
