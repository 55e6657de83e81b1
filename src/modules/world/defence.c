#include "modules/world/defence.h"

#include "contracts/army.h"
#include "contracts/population.h"
#include "modules/world/cities.h"
#include "modules/world/standing.h"
#include "modules/world/treaties.h"
#include "modules/world/visitors.h"

static const BgMarchRow *march_of(BgRealm *realm, const BgGuest *guest) {
    return bg_get(realm, &bg_marches_table, guest->player, guest->march.n);
}

void bg_defence_make_room(BgRealm *realm, BgPlayerId host) {
    BgList guests = bg_guest_list(realm, host);
    while (guests.count > 0 && !bg_city_has_room(realm, host, 0)) {
        bg_march_turn(realm, march_of(realm, (const BgGuest *)guests.items + --guests.count),
                      BG_HOST_FULL);
    }
}

// One owner's army among the defenders. The city's own has no march.
typedef struct {
    BgGuest army;
    BgTroops losses;
    BgTroops wounded;
    int32_t felled; // its part of the attacker's losses
} Company;

static void share_out(BgRealm *realm, const BgOutcome *battle, Company *companies, int32_t count) {
    int32_t *weights = bg_scratch(realm, 2 * (size_t)count * sizeof *weights);
    int32_t *shares = weights + count;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        for (int32_t i = 0; i < count; i++) {
            weights[i] = companies[i].army.troops.of[troop];
        }
        bg_apportion(battle->defender.losses.of[troop], weights, count, shares);
        for (int32_t i = 0; i < count; i++) {
            companies[i].losses.of[troop] = shares[i];
        }
    }
    for (int32_t i = 0; i < count; i++) {
        weights[i] = bg_troops_total(companies[i].army.troops);
    }
    // A curve that costs the attacker men against no defenders credits nobody.
    bool defended = bg_troops_total(battle->defender.troops) > 0;
    bg_apportion(defended ? bg_troops_total(battle->attacker.losses) : 0, weights, count, shares);
    for (int32_t i = 0; i < count; i++) {
        companies[i].felled = shares[i];
    }
}

static bool bleed(BgRealm *realm, Company *company) {
    const BgArmy *army = bg_army(realm);
    const BgGuest *guest = &company->army;
    if (guest->march.n == 0) {
        return army->lose_defenders(realm, guest->player, company->losses, &company->wounded);
    }
    bg_population(realm)->catch_up(realm, guest->player);
    if (!army->lose_guests(realm, guest->player, guest->march, company->losses,
                           &company->wounded)) {
        return false;
    }
    if (bg_troops_total(company->losses) < bg_troops_total(guest->troops)) {
        return true;
    }
    bg_march_end(realm, march_of(realm, guest));
    return army->return_units(realm, guest->player, guest->march, (BgTroops){0});
}

// Scores are public. The dead would show in one, and who the guests are in another.
static void score(BgRealm *realm, const Company *company, BgPlayerId host, bool in_secret) {
    BgPlayerId owner = company->army.player;
    bg_standing_tally(realm, in_secret ? host : owner, BG_CITY, company->felled);
    int32_t dead = bg_troops_total(company->losses) - bg_troops_total(company->wounded);
    if (in_secret && dead > 0) {
        bg_population(realm)->conceal_dead(realm, owner, dead);
    }
}

// Once for each owner, at the first of their companies.
static void tell_owner(BgRealm *realm, BgFightNews fight, const Company *companies, int32_t count,
                       int32_t at) {
    BgPlayerId owner = companies[at].army.player;
    for (int32_t i = 0; i < count; i++) {
        if (companies[i].army.player.n != owner.n) {
            continue;
        }
        if (i < at) {
            return;
        }
        fight.own_losses = bg_troops_plus(fight.own_losses, companies[i].losses);
        fight.wounded = bg_troops_plus(fight.wounded, companies[i].wounded);
    }
    bg_publish(realm, &(BgEvent){BG_BATTLE_FOUGHT, bg_now(realm), owner, .details = &fight});
}

bool bg_defence_suffer(BgRealm *realm, const BgFightNews *fight, bool in_secret) {
    BgPlayerId host = fight->target.player;
    BgList guests = bg_guest_list(realm, host);
    int32_t count = guests.count + 1;
    Company *companies = bg_scratch(realm, (size_t)count * sizeof *companies);
    companies[0].army = (BgGuest){host, .troops = bg_city_own_defenders(realm, host)};
    for (int32_t i = 1; i < count; i++) {
        companies[i].army = ((const BgGuest *)guests.items)[i - 1];
    }
    share_out(realm, &fight->battle, companies, count);
    for (int32_t i = 0; i < count; i++) {
        if (!bleed(realm, &companies[i])) {
            return false;
        }
        score(realm, &companies[i], host, in_secret);
    }
    for (int32_t i = 0; i < count; i++) {
        tell_owner(realm, *fight, companies, count, i);
    }
    bg_note_attacked(realm, host, fight->attacker);
    if (fight->battle.winner == BG_ATTACKER && bg_is_human(realm, host)) {
        bg_standing_lost_defence(realm, host);
    }
    return bg_economy(realm)->pay(realm, host, fight->loot);
}
