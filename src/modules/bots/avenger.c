#include "modules/bots/avenger.h"

#include "contracts/circle.h"
#include "modules/bots/balance.h"
#include "modules/bots/grudges.h"
#include "modules/bots/host.h"
#include "modules/bots/news.h"

// What its scouts saw is good for this long.
#define FRESH BG_HOUR

static BgGrudge *edit(const BgTurn *turn, const BgGrudge *grudge) {
    return bg_edit(turn->realm, grudge);
}

static void complain(BgTurn *turn, BgPlayerId raider) {
    bg_write_letter(turn->realm, turn->me, raider, BG_LETTER_THREAT, BG_REALM);
    BgCircleView circle;
    if (turn->city.circle.n == 0 || !bg_ask(turn, "circle", &turn->city.circle, &circle)) {
        return;
    }
    for (int32_t i = 0; i < circle.members.count; i++) {
        BgPlayerId mate = ((const BgMemberView *)circle.members.items)[i].player;
        bg_write_letter(turn->realm, turn->me, mate, BG_LETTER_HELP, raider);
    }
}

static bool odds_are_good(BgTurn *turn, const BgMapObject *raider, bool and_away) {
    BgForecastView forecast;
    return bg_ask(turn, "forecast",
                  (&(BgMarchPlan){BG_ATTACK, raider->tile, bg_host(turn, and_away)}), &forecast) &&
           forecast.prospect.battle.win_chance >= bg_bot_rules(turn->realm)->bot_answer_chance;
}

// Each of these three returns whether the grudge keeps its army busy.

static bool strike(BgTurn *turn, const BgGrudge *grudge, const BgMapObject *raider) {
    if (!odds_are_good(turn, raider, true)) {
        return false;
    }
    if (bg_call_host(turn) && odds_are_good(turn, raider, false) &&
        bg_send_host(turn, BG_ATTACK, raider->tile)) {
        edit(turn, grudge)->settled = true;
        bg_write_letter(turn->realm, turn->me, raider->player,
                        grudge->own ? BG_LETTER_ANSWER : BG_LETTER_ANSWER_FOR_MATE, BG_REALM);
    }
    return true;
}

static bool scout(BgTurn *turn, const BgGrudge *grudge, const BgMapObject *raider) {
    BgTime pause = bg_bot_rules(turn->realm)->bot_scout_again_hours * BG_HOUR;
    if (grudge->looked_at != BG_NEVER && turn->city.now - grudge->looked_at < pause) {
        return false;
    }
    if (!bg_call_host(turn)) {
        return true;
    }
    edit(turn, grudge)->looked_at = turn->city.now;
    if (!bg_do(turn, "march",
               (&(BgMarchPlan){BG_SCOUT, raider->tile, bg_turn_free_troops(turn)}))) {
        return false;
    }
    bg_turn_look(turn);
    bg_turn_look_again(turn, bg_march_to(turn, raider->tile)->arrives_at + 1);
    return true;
}

// For a mate it goes only while the Circle has the right to answer.
static bool pursue(BgTurn *turn, const BgGrudge *grudge, BgPlayerId player) {
    BgMapObject raider;
    if (!bg_ask(turn, "player", &player, &raider) || !(raider.missions >> BG_ATTACK & 1) ||
        (!grudge->own && raider.answer_until == BG_NEVER)) {
        return false;
    }
    const BgMarch *on_the_way = bg_march_to(turn, raider.tile);
    if (on_the_way) {
        bg_turn_look_again(turn, on_the_way->arrives_at + 1);
        return true;
    }
    BgIntel intel;
    bool known = raider.bot || (bg_ask(turn, "intel", &player, &intel) && intel.at >= grudge->at &&
                                turn->city.now - intel.at < FRESH);
    return (known ? strike : scout)(turn, grudge, &raider);
}

void bg_strike_back(BgTurn *turn) {
    if (!turn->is_first && !turn->is_alarm) {
        return;
    }
    bg_forget_old_grudges(turn->realm, turn->me);
    bool busy = bg_next_attack_at(turn) - turn->city.now < BG_HOUR;
    BG_EACH (BgGrudge, grudge, turn->realm, &bg_grudges_table, turn->me) {
        BgPlayerId raider = {(int32_t)bg_id_of(grudge)};
        if (grudge->own && !grudge->told) {
            edit(turn, grudge)->told = true;
            complain(turn, raider);
        }
        busy = busy || (!grudge->settled && pursue(turn, grudge, raider));
    }
}
