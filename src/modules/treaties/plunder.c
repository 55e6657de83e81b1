#include "modules/treaties/plunder.h"

#include "contracts/economy.h"
#include "contracts/population.h"
#include "core/clock.h"
#include "modules/treaties/answers.h"
#include "modules/treaties/balance.h"
#include "modules/treaties/permits.h"
#include "modules/treaties/rivals.h"
#include "modules/treaties/standing.h"

typedef struct {
    BgTime until;
    int64_t limit; // of all goods together
    int64_t taken;
    BgFixed worth; // of those
} Day;

static const BgField fields[] = {
    {BG_TIME(Day, until)},
    {BG_INT(Day, limit, 0, INT64_MAX)},
    {BG_INT(Day, taken, 0, INT64_MAX)},
    {BG_DECIMAL(Day, worth)},
};
static const BgShape shape = BG_SHAPE(Day, fields);

// With id 0: the day that began when goods were last first taken from the city.
const BgTable bg_plunder_table = {139, "plunder", &shape, BG_MANY_PER_PLAYER};

static bool is_real_loss(BgRealm *realm, BgPlayerId city, BgWide worth) {
    return worth >=
           (BgWide)bg_population(realm)->output(realm, city) * bg_treaty_rules(realm)->defeat_hours;
}

// The day as a plunderer who finds so much exposed meets it. Until the city has really lost
// something, the limit follows the richest find. Otherwise its owner could hide the stores for a
// minute, let a friend take one log, and be safe for a day.
static Day day_for(BgRealm *realm, BgPlayerId city, BgGoods exposed) {
    const BgTreatyRules *rules = bg_treaty_rules(realm);
    const Day *row = bg_get(realm, &bg_plunder_table, city, 0);
    Day day = row && row->until > bg_now(realm)
                  ? *row
                  : (Day){bg_min(bg_now(realm) + rules->plunder_hours * BG_HOUR, BG_NEVER)};
    if (day.taken == 0 || !is_real_loss(realm, city, day.worth)) {
        day.limit = bg_max(day.limit, bg_scale_down(bg_goods_total(exposed), rules->plunder_limit));
    }
    return day;
}

static bool is_newcomer(BgRealm *realm, BgPlayerId player) {
    return bg_standing(realm, player).no_plunder_until != BG_NEVER;
}

BgGoods bg_yields(BgRealm *realm, BgPlayerId city, BgGoods exposed) {
    Day day = day_for(realm, city, exposed);
    BgGoods goods = {0};
    if (!is_newcomer(realm, city)) {
        bg_deal(bg_max(day.limit - day.taken, 0), exposed.of, BG_RESOURCES, goods.of);
    }
    return goods;
}

BgGoods bg_may_take(BgRealm *realm, BgPlayerId player, BgPlayerId city, BgGoods exposed) {
    if (is_newcomer(realm, city)) {
        return (BgGoods){0};
    }
    if (bg_is_too_small(realm, player, city)) {
        BgGoods owed = bg_owed(realm, player, city);
        for (int resource = 0; resource < BG_RESOURCES; resource++) {
            exposed.of[resource] = (int32_t)bg_min(exposed.of[resource], owed.of[resource]);
        }
    }
    return exposed;
}

static void count_plunder(BgRealm *realm, BgPlayerId city, BgGoods exposed, BgGoods loot) {
    Day day = day_for(realm, city, exposed);
    bg_accrue(&day.taken, bg_goods_total(loot));
    bg_accrue(&day.worth, bg_worth(realm, loot));
    bg_put(realm, &bg_plunder_table, city, 0, &day);
}

static bool is_real_defeat(BgRealm *realm, BgPlayerId city, BgGoods loot, BgTroops dead) {
    const BgTreatyRules *rules = bg_treaty_rules(realm);
    BgWide lost = bg_worth(realm, loot);
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        lost += (BgWide)dead.of[troop] *
                (bg_worth(realm, bg_balance(realm)->troops[troop].price) +
                 rules->person_worth * bg_constants(realm)->people_per_soldier);
    }
    return is_real_loss(realm, city, lost);
}

// A new account costs nothing, so it would get round the limit for one attacker.
static void grant_truce(BgRealm *realm, BgPlayerId city, BgPlayerId by) {
    BgRival rival = bg_rival(realm, city, by);
    if (bg_is_human(realm, city) &&
        (bg_next_truce_at(realm, &rival) > bg_now(realm) || is_newcomer(realm, by))) {
        return;
    }
    rival.gave_truce_at = bg_now(realm);
    bg_remember(realm, city, by, &rival);
    bg_standing_begin_truce(realm, city);
}

// Of several attackers, the leader answers for the loot and gives the truce.
void bg_city_attacked(BgRealm *realm, const BgFightNews *fight, BgGoods exposed, BgTroops dead) {
    BgPlayerId city = fight->target.player;
    if (bg_goods_total(fight->loot) > 0) {
        count_plunder(realm, city, exposed, fight->loot);
    }
    if (fight->attacker.n == 0) {
        return;
    }
    const BgCompanyOutcome *parts = fight->companies.items;
    for (int32_t i = 0; i < fight->companies.count && parts[i].side == BG_ATTACKER; i++) {
        bg_attack_landed(realm, parts[i].company.owner, city, i == 0 ? fight->loot : (BgGoods){0});
    }
    if (fight->battle.winner == BG_ATTACKER && is_real_defeat(realm, city, fight->loot, dead)) {
        grant_truce(realm, city, fight->attacker);
    }
}
