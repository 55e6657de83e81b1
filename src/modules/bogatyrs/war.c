#include "modules/bogatyrs/war.h"

#include "contracts/effects.h"
#include "contracts/world.h"
#include "modules/bogatyrs/balance.h"

bool bg_hero_imagine_leading(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr,
                             BgMarchId march) {
    if (!bg_kept_hero(realm, player, bogatyr)) {
        return false;
    }
    for (int quality = 0; quality < BG_QUALITIES; quality++) {
        int32_t level = bg_hero_quality(realm, player, bogatyr, quality);
        bg_effects(realm)->set(realm, player,
                               (BgSourceState){bg_qualities.names[quality], level, .march = march});
    }
    return true;
}

bool bg_hero_lead(BgRealm *realm, BgPlayerId player, BgBogatyr bogatyr, BgMarchId march) {
    if (!bg_hero_is_ready(realm, player, bogatyr)) {
        return false;
    }
    BgHero *hero = bg_edit(realm, bg_hero(realm, player, bogatyr));
    hero->march = march;
    hero->beaten = false;
    return bg_hero_imagine_leading(realm, player, bogatyr, march);
}

static const BgHero *leader_of(BgRealm *realm, BgPlayerId player, BgMarchId march) {
    BG_SCAN (BgHero, hero, realm, &bg_heroes_table, player) {
        if (hero->march.n == march.n) {
            return hero;
        }
    }
    return NULL;
}

typedef struct {
    const BgHero *heroes[BG_BOGATYRS_END];
    int count;
    BgWinner side;
} Party;

static void enlist(Party *party, const BgHero *hero) {
    party->heroes[party->count] = hero;
    party->count += hero != NULL;
}

// An attacker is told of their own march. A defender may have several armies in the battle.
static Party party_in(BgRealm *realm, BgPlayerId player, const BgFightNews *fight) {
    Party party = {.side = BG_ATTACKER};
    if (player.n == 0) {
        return party;
    }
    if (bg_fought_as_attacker(fight, player)) {
        enlist(&party, leader_of(realm, player, fight->march));
        return party;
    }
    party.side = BG_DEFENDER;
    if (fight->target.kind == BG_CITY && fight->target.player.n == player.n) {
        enlist(&party, bg_town_guard(realm, player));
    }
    const BgCompanyOutcome *companies = fight->companies.items;
    for (int32_t i = 0; i < fight->companies.count; i++) {
        const BgCompany *company = &companies[i].company;
        if (companies[i].side == BG_DEFENDER && company->owner.n == player.n &&
            company->march.n != 0) {
            enlist(&party, leader_of(realm, player, company->march));
        }
    }
    return party;
}

BgBogatyr bg_hero_who_fought(BgRealm *realm, BgPlayerId player, const BgFightNews *fight) {
    return bg_hero_id(party_in(realm, player, fight).heroes[0]);
}

// The companies of a battle that was kept secret are not told, but its target is a person's.
static bool fought_a_person(BgRealm *realm, const BgFightNews *fight, BgWinner side) {
    const BgCompanyOutcome *companies = fight->companies.items;
    bool person = side == BG_ATTACKER && bg_is_human(realm, fight->target.player);
    for (int32_t i = 0; i < fight->companies.count; i++) {
        person =
            person || (companies[i].side != side && bg_is_human(realm, companies[i].company.owner));
    }
    return person;
}

// A battle with a person teaches nothing, so friends have none to stage.
static int32_t lesson_of(BgRealm *realm, const BgFightNews *fight, BgWinner side) {
    if (fought_a_person(realm, fight, side) ||
        bg_troops_total(fight->battle.defender.troops) == 0) {
        return 0;
    }
    return bg_bogatyr_constants(realm)->victory_experience *
           (int32_t)bg_max(fight->target.level, 1);
}

static bool on_battle(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgFightNews *fight = BG_NEWS(BgFightNews, event);
    Party party = party_in(realm, event->player, fight);
    for (int i = 0; i < party.count; i++) {
        const BgHero *hero = party.heroes[i];
        if (fight->battle.winner == party.side) {
            bg_hero_gain(realm, event->player, bg_hero_id(hero),
                         lesson_of(realm, fight, party.side));
        } else if (bg_hero_place(realm, hero) == BG_ON_MARCH) {
            ((BgHero *)bg_edit(realm, hero))->beaten = true;
        } else {
            bg_hero_rest(realm, event->player, bg_hero_id(hero), 0);
        }
    }
    return true;
}

static bool on_homecoming(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgHero *hero = leader_of(realm, event->player, BG_NEWS(BgMarchNews, event)->march);
    if (hero && hero->beaten) {
        bg_hero_rest(realm, event->player, bg_hero_id(hero), 0);
    } else if (hero) {
        bg_heroes_moved(realm, event->player);
    }
    return true;
}

const BgSubscription bg_hero_subscriptions[] = {
    {BG_BATTLE_FOUGHT, on_battle},
    {BG_MARCH_RETURNED, on_homecoming},
    {0},
};
