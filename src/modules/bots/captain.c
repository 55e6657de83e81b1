#include "modules/bots/captain.h"

#include "contracts/settlement.h"
#include "modules/bots/balance.h"
#include "modules/bots/grudges.h"

static int32_t soldiers_of(const BgTurn *turn, BgTroop troop) {
    const BgSoldiersView *army = &turn->city.army[troop];
    int32_t soldiers = army->free + army->garrison + army->marching + army->wounded;
    const BgOrderView *orders = turn->city.orders.items;
    for (int32_t i = 0; i < turn->city.orders.count; i++) {
        soldiers += orders[i].order.troop == (int32_t)troop ? orders[i].order.count : 0;
    }
    return soldiers;
}

// Half of what the stocks would pay for, or all of it for a bot that thinks nothing of tomorrow.
static int64_t within_means(const BgTurn *turn, BgTroop troop) {
    BgGoods price = turn->balance->troops[troop].price;
    int64_t most = BG_MAX_SOLDIERS;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        if (price.of[resource] > 0) {
            most = bg_min(most, turn->city.resources[resource].amount / price.of[resource]);
        }
    }
    return turn->character->harvest_share < BG_ONE ? most : most / 2;
}

static bool recruit(BgTurn *turn, int64_t wanted) {
    int32_t weights[BG_TROOP_TYPES];
    int64_t weight = 0;
    int64_t missing = wanted;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        bool open = turn->city.trains >> troop & 1;
        weights[troop] = open ? turn->character->mix.of[troop] : 0;
        weight += weights[troop];
        missing -= soldiers_of(turn, troop);
    }
    BgTrainingRequest best = {.take_workers = true};
    for (int troop = 0; troop < BG_TROOP_TYPES && weight > 0; troop++) {
        int64_t short_by = bg_divide_up(wanted * weights[troop], weight) - soldiers_of(turn, troop);
        int64_t count = bg_min(bg_min(short_by, missing), within_means(turn, troop));
        if (count > best.squad.count) {
            best.squad = (BgSquad){troop, (int32_t)count};
        }
    }
    return best.squad.count > 0 && bg_do(turn, "train", &best);
}

// When even full farms cannot feed the city, soldiers go back to the fields.
static bool relieve_famine(BgTurn *turn) {
    const BgPeopleView *people = &turn->city.population;
    bool dismissed = false;
    if (people->starving &&
        people->farmers_needed > bg_min(turn->city.jobs[BG_FARMER].places, people->civilians)) {
        for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
            BgSquad squad = {troop, (turn->city.army[troop].free + 1) / 2};
            dismissed = (squad.count > 0 && bg_do(turn, "dismiss", &squad)) || dismissed;
        }
    }
    return dismissed;
}

static BgFixed garrison_share(const BgTurn *turn, bool wary) {
    const BgBotRules *rules = bg_bot_rules(turn->realm);
    BgFixed guard = wary ? rules->bot_wary_guard_share : rules->bot_guard_share;
    return bg_max(turn->character->garrison_share, bg_is_human(turn->realm, turn->me) ? 0 : guard);
}

static bool post_garrison(BgTurn *turn, BgFixed share) {
    bool changed = false;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        const BgSoldiersView *army = &turn->city.army[troop];
        int64_t wanted = bg_scale_down(army->free + army->garrison + army->marching, share);
        BgSquad squad = {troop, (int32_t)bg_min(wanted, army->free + army->garrison)};
        changed = (squad.count != army->garrison && bg_do(turn, "set_garrison", &squad)) || changed;
    }
    return changed;
}

void bg_raise_army(BgTurn *turn) {
    bool wary = bg_is_wary(turn->realm, turn->me);
    if (turn->is_alarm && !wary) {
        return;
    }
    const BgPeopleView *people = &turn->city.population;
    BgFixed share =
        turn->character->army_share + wary * bg_bot_rules(turn->realm)->bot_wary_army_share;
    int64_t wanted =
        bg_scale_down(people->total, share) / turn->balance->constants.people_per_soldier;
    bool changed =
        (turn->is_first || turn->is_alarm) && post_garrison(turn, garrison_share(turn, wary));
    changed = (people->starving ? relieve_famine(turn) : recruit(turn, wanted)) || changed;
    if (changed) {
        bg_turn_look(turn);
    }
}
