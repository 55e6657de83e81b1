#include "game/war/referee.h"

#include <string.h>

#include "contracts/attendance.h"
#include "contracts/circle.h"
#include "contracts/economy.h"
#include "contracts/population.h"
#include "contracts/settings.h"
#include "contracts/settlement.h"
#include "contracts/treaties.h"
#include "contracts/world.h"
#include "game/war/books.h"

#define MOST_TOWNS 64

// Of one town against another. Each time is 0 where there is none.
typedef struct {
    BgTime answerable_until;
    bool answering;
    BgTime no_truce_until;
} Quarrel;

typedef struct {
    BgTime founded_at;
    BgTime joined_at;
    BgTime truce_until;
    BgTime dry_until;
    int64_t plunder_limit;
    int64_t plundered;
    BgFixed worth_plundered;
    int64_t taken_from_others; // and not yet taken back across the gap
    bool asleep;
    BgGrains made_before; // it fell asleep
    Quarrel against[MOST_TOWNS];
} Town;

static Town towns[MOST_TOWNS];

void referee_open(void) {
    memset(towns, 0, sizeof towns);
    for (int i = 0; i < MOST_TOWNS; i++) {
        towns[i].founded_at = BG_NEVER;
    }
}

static Town *town(BgPlayerId player) {
    assert_that(player.n < MOST_TOWNS);
    return &towns[player.n];
}

static bool may_answer(BgRealm *realm, BgPlayerId player, BgPlayerId other) {
    bool may = false;
    BG_EACH_PLAYER (victim, realm) {
        BgTime until = town(other)->against[victim.n].answerable_until;
        bool was_mate = bg_circle(realm)->are_mates(realm, player, victim) &&
                        bg_max(town(player)->joined_at, town(victim)->joined_at) <= until - BG_DAY;
        may = may || (until > bg_now(realm) && (victim.n == player.n || was_mate));
    }
    return may && player.n != other.n;
}

static bool is_across_the_gap(BgRealm *realm, BgPlayerId player, BgPlayerId other) {
    const BgSettlement *settlement = bg_settlement(realm);
    return bg_is_human(realm, other) &&
           settlement->town_hall_level(realm, player) - settlement->town_hall_level(realm, other) >=
               3;
}

static void note_blow(BgRealm *realm, BgPlayerId player, BgPlayerId other) {
    Quarrel *quarrel = &town(player)->against[other.n];
    if (!quarrel->answering) {
        quarrel->answerable_until = bg_now(realm) + BG_DAY;
    }
}

static bool on_start(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgMarchNews *march = event->details;
    BgPlayerId other = march->target.player;
    assert_false(town(event->player)->asleep || town(other)->asleep);
    if (march->mission != BG_ATTACK || march->target.kind != BG_CITY) {
        return true;
    }
    bool answer = may_answer(realm, event->player, other);
    bool shielded =
        town(other)->truce_until > event->at || is_across_the_gap(realm, event->player, other);
    assert_that(answer || !shielded);
    saw(SAW_ANSWERED_THROUGH_A_SHIELD, shielded);
    town(event->player)->against[other.n].answering = answer;
    note_blow(realm, event->player, other);
    if (bg_is_human(realm, other)) {
        town(event->player)->truce_until = 0;
    }
    return true;
}

static int64_t exposed_before(BgRealm *realm, BgPlayerId player, BgGoods loot) {
    int64_t exposed = 0;
    for (int resource = 0; resource < BG_CRYSTALS; resource++) {
        int64_t stock = bg_economy(realm)->get(realm, player, resource) + loot.of[resource];
        exposed += bg_max(5 * stock - bg_economy(realm)->cap(realm, player, resource), 0) / 10;
    }
    return exposed;
}

static void book_plunder(BgRealm *realm, const BgFightNews *fight) {
    BgPlayerId host = fight->target.player;
    Town *victim = town(host);
    int64_t loot = bg_goods_total(fight->loot);
    BgTime new_for = bg_real_seconds(realm, bg_constants(realm)->protection_hours * BG_HOUR);
    if (loot == 0) {
        return;
    }
    assert_that(!bg_is_human(realm, host) || bg_now(realm) >= victim->founded_at + new_for);
    if (victim->dry_until <= bg_now(realm)) {
        victim->dry_until = bg_now(realm) + BG_DAY;
        victim->plunder_limit = victim->plundered = victim->worth_plundered = 0;
    }
    if (victim->worth_plundered < 2 * bg_population(realm)->output(realm, host)) {
        victim->plunder_limit =
            bg_max(victim->plunder_limit, 3 * exposed_before(realm, host, fight->loot) / 2);
    }
    victim->plundered += loot;
    victim->worth_plundered += bg_worth(realm, fight->loot);
    assert_that(victim->plundered <= victim->plunder_limit);
    saw(SAW_PLUNDERED_DRY, victim->plundered == victim->plunder_limit);
    town(fight->attacker)->taken_from_others += loot;
    if (fight->attacker.n != 0 && is_across_the_gap(realm, fight->attacker, host)) {
        victim->taken_from_others -= loot;
        assert_that(victim->taken_from_others >= 0);
    }
}

static void book_truce(BgRealm *realm, const BgFightNews *fight) {
    BgPlayerId host = fight->target.player;
    BgTime until = bg_treaties(realm)->standing(realm, host).truce_until;
    if (until == BG_NEVER || until == town(host)->truce_until) {
        return;
    }
    Quarrel *quarrel = &town(fight->attacker)->against[host.n];
    assert_that(fight->battle.winner == BG_ATTACKER && fight->attacker.n != 0);
    assert_that(!bg_is_human(realm, host) || quarrel->no_truce_until <= bg_now(realm));
    BgFixed lost = bg_worth(realm, fight->loot);
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        lost += (fight->own_losses.of[troop] - fight->wounded.of[troop]) *
                (bg_worth(realm, bg_balance(realm)->troops[troop].price) + 50 * BG_ONE);
    }
    assert_that(lost >= 2 * bg_population(realm)->output(realm, host));
    quarrel->no_truce_until = bg_now(realm) + bg_real_seconds(realm, 7 * BG_DAY);
    town(host)->truce_until = until;
    saw(SAW_TRUCE, true);
}

static bool on_battle(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    const BgFightNews *fight = event->details;
    if (fight->target.player.n != event->player.n) {
        return true;
    }
    const BgCompanyOutcome *parts = fight->companies.items;
    for (int32_t i = 0; i < fight->companies.count && parts[i].side == BG_ATTACKER; i++) {
        note_blow(realm, parts[i].company.owner, event->player);
    }
    book_plunder(realm, fight);
    book_truce(realm, fight);
    return true;
}

static BgGrains made(BgRealm *realm, BgPlayerId player) {
    BgTurnover turnover = bg_economy(realm)->ledger(realm, player).turnover;
    return turnover.eaten + turnover.produced.of[BG_WOOD] + turnover.produced.of[BG_GOLD];
}

static bool on_vacation(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    Town *sleeper = town(event->player);
    if (sleeper->asleep) {
        assert_equal(made(realm, event->player), sleeper->made_before);
        saw(SAW_WOKE, true);
    }
    sleeper->asleep = bg_is_on_vacation(realm, event->player);
    sleeper->made_before = made(realm, event->player);
    BG_EACH_PLAYER (other, realm) {
        assert_false(sleeper->asleep && sleeper->against[other.n].answerable_until > event->at);
    }
    return true;
}

static bool on_delivery(BgRealm *realm, const BgEvent *event, void *context) {
    (void)realm, (void)context;
    assert_false(town(event->player)->asleep);
    return true;
}

static bool on_joining(BgRealm *realm, const BgEvent *event, void *context) {
    (void)realm, (void)context;
    town(event->player)->joined_at = event->at;
    return true;
}

static bool on_founding(BgRealm *realm, const BgEvent *event, void *context) {
    (void)realm, (void)context;
    town(event->player)->founded_at = bg_min(town(event->player)->founded_at, event->at);
    return true;
}

static const BgSubscription subscriptions[] = {
    {BG_MARCH_STARTED, on_start},
    {BG_BATTLE_FOUGHT, on_battle},
    {BG_VACATION_CHANGED, on_vacation},
    {BG_CARGO_DELIVERED, on_delivery},
    {BG_CIRCLE_JOINED, on_joining},
    {BG_NEW_GAME_STARTED, on_founding},
    {0},
};

const BgModule referee_module = {"referee", .subscriptions = subscriptions};

static bool compare(BgRealm *realm, void *context) {
    (void)context;
    BG_EACH_PLAYER (player, realm) {
        BG_EACH_PLAYER (other, realm) {
            assert_equal(bg_may_answer(realm, player, other), may_answer(realm, player, other));
        }
        assert_equal(bg_is_on_vacation(realm, player), town(player)->asleep);
    }
    return true;
}

void referee_audit(void) {
    game_transact(compare, NULL);
}
