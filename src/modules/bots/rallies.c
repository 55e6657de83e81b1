#include "modules/bots/rallies.h"

#include "contracts/rally_form.h"
#include "modules/bots/balance.h"

// Before the blow, a bot weighs its rally once more.
#define LAST_LOOK 120
// The longest that it waits for soldiers who are on their way home.
#define MUSTER (BG_HOUR / 2)
// Fewer are not worth a place in a rally, and less is not worth the road.
#define LEAST_SOLDIERS 10
#define LEAST_GOODS 200

static const BgMarch *march_at(const BgTurn *turn, int32_t i) {
    return &((const BgMarchView *)turn->city.marches.items)[i].march;
}

bool bg_is_bound_for(const BgTurn *turn, BgPoint tile) {
    for (int32_t i = 0; i < turn->city.marches.count; i++) {
        const BgMarch *march = march_at(turn, i);
        if (march->state == BG_OUTBOUND && bg_same_tile(march->plan.tile, tile)) {
            return true;
        }
    }
    return false;
}

// Those who take an outpost stay there.
BgTroops bg_spare_for(const BgTurn *turn, BgTroops troops, BgLandmarkKind kind) {
    for (int troop = 0; kind == BG_OUTPOST && troop < BG_TROOP_TYPES; troop++) {
        troops.of[troop] = (int32_t)bg_scale_down(troops.of[troop], turn->character->outpost_share);
    }
    return troops;
}

static bool is_attacked_by(const BgTurn *turn, BgTime moment) {
    const BgIncomingView *armies = turn->city.incoming.items;
    for (int32_t i = 0; i < turn->city.incoming.count; i++) {
        if (armies[i].incoming.mission == BG_ATTACK && armies[i].incoming.arrives_at <= moment) {
            return true;
        }
    }
    return false;
}

static bool can_be_home_soon(const BgMarch *march) {
    return (march->plan.mission == BG_GATHER || march->state == BG_RETURNING) &&
           march->seconds <= MUSTER;
}

static BgTroops within_reach(const BgTurn *turn) {
    BgTroops troops = bg_turn_free_troops(turn);
    for (int32_t i = 0; i < turn->city.marches.count; i++) {
        if (can_be_home_soon(march_at(turn, i))) {
            troops = bg_troops_plus(troops, march_at(turn, i)->plan.troops);
        }
    }
    return troops;
}

// True if everyone within reach is at home. Otherwise calls them, and looks again when they are.
static bool muster(BgTurn *turn) {
    BgTime home_at = 0;
    for (int32_t i = 0; i < turn->city.marches.count; i++) {
        const BgMarch *march = march_at(turn, i);
        if (can_be_home_soon(march) && march->state != BG_RETURNING) {
            bg_do(turn, "recall", &march->id);
            bg_turn_look(turn);
            march = march_at(turn, i);
        }
        home_at = can_be_home_soon(march) ? bg_max(home_at, march->arrives_at) : home_at;
    }
    if (home_at != 0) {
        bg_turn_look_again(turn, home_at + 1);
    }
    return home_at == 0;
}

static bool send(BgTurn *turn, const BgMarchPlan *plan) {
    bool sent = bg_do(turn, "march", plan);
    if (sent) {
        bg_turn_look(turn);
    }
    return sent;
}

static void join(BgTurn *turn, const BgRallyView *rally) {
    const BgForecast *odds = &rally->odds;
    BgMarchPlan plan = {BG_ATTACK, rally->tile,
                        bg_spare_for(turn, within_reach(turn), rally->target.kind),
                        .join = rally->march};
    BgForecastView route;
    if (rally->room == 0 || (odds->luck_steps > 0 && odds->power > 3 * odds->enemy_power) ||
        bg_troops_total(plan.troops) < LEAST_SOLDIERS ||
        is_attacked_by(turn, rally->arrives_at + BG_HOUR) ||
        !bg_ask(turn, "route", &plan, &route)) {
        return;
    }
    // With no time for the others to come home, those who are there go.
    if (route.prospect.wait_seconds > MUSTER && !muster(turn)) {
        return;
    }
    plan.troops = bg_spare_for(turn, bg_turn_free_troops(turn), rally->target.kind);
    if (bg_troops_total(plan.troops) >= LEAST_SOLDIERS && send(turn, &plan)) {
        bg_turn_look_again(turn, rally->arrives_at - LAST_LOOK);
    }
}

// The opener answers for all. One who joined leaves only a blow that is sure to fail.
static void weigh(BgTurn *turn, const BgRallyView *rally) {
    BgFixed needed = rally->player.n == turn->me.n ? turn->character->least_chance : 1;
    if (rally->odds.luck_steps == 0 || rally->odds.win_chance >= needed) {
        return;
    }
    const BgRallyArmy *armies = rally->armies.items;
    for (int32_t i = 0; i < rally->armies.count; i++) {
        if (armies[i].player.n == turn->me.n && bg_do(turn, "recall", &armies[i].march)) {
            bg_turn_look(turn);
        }
    }
}

static BgList open_rallies(BgTurn *turn) {
    BgList rallies = {0};
    if (turn->city.circle.n != 0) {
        bg_see(turn, "rallies", &rallies);
    }
    return rallies;
}

void bg_see_to_rallies(BgTurn *turn) {
    BgList rallies = open_rallies(turn);
    for (int32_t i = 0; i < rallies.count; i++) {
        const BgRallyView *rally = (const BgRallyView *)rallies.items + i;
        if (rally->arrives_at - turn->city.now > LAST_LOOK) {
            if (!rally->joined) {
                join(turn, rally);
            }
        } else if (rally->joined) {
            weigh(turn, rally);
        }
    }
}

static bool is_safe_alone(const BgTurn *turn, const BgForecast *battle, BgTroops troops) {
    int64_t losses = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        losses += battle->losses[troop].max;
    }
    return battle->win_chance >= turn->character->least_chance &&
           losses <= bg_scale_up(bg_troops_total(troops), turn->character->lone_loss_share);
}

bool bg_strike_or_rally(BgTurn *turn, BgLandmarkKind kind, BgPoint tile) {
    const BgBotRules *rules = bg_bot_rules(turn->realm);
    BgTime wait = bg_min(rules->bot_rally_hours, turn->balance->constants.rally_hours) * BG_HOUR;
    BgMarchPlan plan = {BG_ATTACK, tile, bg_spare_for(turn, within_reach(turn), kind)};
    BgForecastView forecast;
    // A Circle's bots keep to one rally at a time, so as not to split their strength.
    if (turn->fights >= turn->character->fights_per_visit || bg_is_bound_for(turn, tile) ||
        is_attacked_by(turn, turn->city.now + wait + BG_HOUR) ||
        bg_troops_total(plan.troops) < LEAST_SOLDIERS || open_rallies(turn).count > 0 ||
        !bg_ask(turn, "forecast", &plan, &forecast)) {
        return false;
    }
    const BgForecast *battle = &forecast.prospect.battle;
    if (!is_safe_alone(turn, battle, plan.troops)) {
        plan.rally = wait;
        if (turn->city.circle.n == 0 ||
            battle->power < bg_scale_up(battle->enemy_power, rules->bot_rally_share)) {
            return false;
        }
    }
    if (!muster(turn)) {
        return true;
    }
    if (!send(turn, &plan)) {
        return false;
    }
    turn->fights++;
    if (plan.rally != 0) {
        bg_turn_look_again(turn, turn->city.now + plan.rally - LAST_LOOK);
    }
    return true;
}

void bg_send_spare_goods(BgTurn *turn, BgPoint tile, BgFixed keeps, int64_t most) {
    BgGoods spare = {0};
    for (int resource = 0; resource < BG_CRYSTALS; resource++) {
        const BgStockView *stock = &turn->city.resources[resource];
        spare.of[resource] = (int32_t)bg_max(stock->amount - bg_scale_up(stock->cap, keeps), 0);
    }
    BgMarchPlan plan = {BG_TRANSPORT, tile, bg_turn_free_troops(turn)};
    BgForecastView route;
    if (bg_goods_total(spare) < LEAST_GOODS || bg_is_bound_for(turn, tile) ||
        is_attacked_by(turn, turn->city.now + BG_HOUR) || !bg_ask(turn, "route", &plan, &route)) {
        return;
    }
    bg_deal(bg_min(most, route.prospect.carries), spare.of, BG_RESOURCES, plan.cargo.of);
    send(turn, &plan);
}
