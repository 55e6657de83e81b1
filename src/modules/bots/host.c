#include "modules/bots/host.h"

#include "modules/bots/balance.h"

BgTroops bg_host(const BgTurn *turn, bool and_away) {
    BgTroops host;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        const BgSoldiersView *army = &turn->city.army[troop];
        int64_t all = army->free + army->garrison + army->marching;
        int64_t guard = bg_scale_down(all, bg_bot_rules(turn->realm)->bot_guard_share);
        host.of[troop] = (int32_t)bg_max(all - guard - (and_away ? 0 : army->marching), 0);
    }
    return host;
}

bool bg_call_host(BgTurn *turn) {
    const BgMarchView *marches = turn->city.marches.items;
    bool recalled = false;
    for (int32_t i = 0; i < turn->city.marches.count; i++) {
        const BgMarch *march = &marches[i].march;
        if (march->plan.mission == BG_GATHER && march->state != BG_RETURNING) {
            recalled = bg_do(turn, "recall", &march->id) || recalled;
        }
    }
    if (recalled) {
        bg_turn_look(turn);
    }
    marches = turn->city.marches.items;
    BgTime home_at = 0;
    for (int32_t i = 0; i < turn->city.marches.count; i++) {
        if (marches[i].march.state == BG_RETURNING) {
            home_at = bg_max(home_at, marches[i].march.arrives_at);
        }
    }
    if (home_at != 0) {
        bg_turn_look_again(turn, home_at + 1);
    }
    return home_at == 0;
}

bool bg_send_host(BgTurn *turn, BgMission mission, BgPoint tile) {
    BgMarchPlan plan = {mission, tile, bg_host(turn, false)};
    if (turn->city.marches.count >= turn->city.march_slots) {
        return false;
    }
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        const BgSoldiersView *army = &turn->city.army[troop];
        if (plan.troops.of[troop] > army->free) {
            bg_do(turn, "set_garrison",
                  (&(BgSquad){troop, army->free + army->garrison - plan.troops.of[troop]}));
        }
    }
    bool sent = bg_do(turn, "march", &plan);
    bg_turn_look(turn);
    return sent;
}

BgTime bg_next_attack_at(const BgTurn *turn) {
    const BgIncomingView *coming = turn->city.incoming.items;
    BgTime at = BG_NEVER;
    for (int32_t i = 0; i < turn->city.incoming.count; i++) {
        if (coming[i].incoming.mission == BG_ATTACK) {
            at = bg_min(at, coming[i].incoming.arrives_at);
        }
    }
    return at;
}

const BgMarch *bg_march_to(const BgTurn *turn, BgPoint tile) {
    const BgMarchView *marches = turn->city.marches.items;
    for (int32_t i = 0; i < turn->city.marches.count; i++) {
        const BgMarch *march = &marches[i].march;
        if (march->state != BG_RETURNING && march->plan.tile.x == tile.x &&
            march->plan.tile.y == tile.y) {
            return march;
        }
    }
    return NULL;
}
