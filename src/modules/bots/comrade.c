#include "modules/bots/comrade.h"

#include "contracts/circle.h"
#include "modules/bots/balance.h"
#include "modules/bots/grudges.h"
#include "modules/bots/host.h"
#include "modules/bots/news.h"

// It sets out no longer than this before the blow, so that a day's warning does not hold its army.
#define LEAD BG_HOUR

static BG_BARE(fed_shape, BgTime, "at", BG_KIND_INT, .max = BG_NEVER);
const BgTable bg_fed_table = {129, "fed", &fed_shape, BG_MANY_PER_PLAYER};

// One who has attacked a member could otherwise hide from the answer among its mates.
static void judge(BgTurn *turn, const BgMemberView *applicant) {
    BgMapObject city;
    bool welcome = bg_ask(turn, "player", &applicant->player, &city) &&
                   city.answer_until == BG_NEVER &&
                   !bg_resents(turn->realm, turn->me, applicant->player);
    if (!welcome || !bg_do(turn, "circle_admit", &applicant->player)) {
        bg_do(turn, "circle_decline", &applicant->player);
    }
}

static void reinforce(BgTurn *turn, const BgMemberView *mate) {
    BgTime now = turn->city.now;
    if (mate->attack_at - now > LEAD) {
        bg_turn_look_again(turn, mate->attack_at - LEAD);
        return;
    }
    bg_turn_look_again(turn, mate->attack_at + 1);
    BgForecastView road;
    if (!bg_march_to(turn, mate->tile) && bg_next_attack_at(turn) - now > 2 * LEAD &&
        bg_ask(turn, "route", (&(BgMarchPlan){BG_REINFORCE, mate->tile, bg_host(turn, true)}),
               &road) &&
        now + road.prospect.seconds < mate->attack_at && bg_call_host(turn) &&
        bg_send_host(turn, BG_REINFORCE, mate->tile)) {
        bg_write_letter(turn->realm, turn->me, mate->player, BG_LETTER_COMING, BG_REALM);
    }
}

static void withdraw(BgTurn *turn, const BgMemberView *mate) {
    const BgMarch *march = bg_march_to(turn, mate->tile);
    bool needed = mate->attack_at != 0 && mate->attack_at - turn->city.now <= LEAD;
    if (march && march->plan.mission == BG_REINFORCE && !needed &&
        bg_do(turn, "recall", &march->id)) {
        bg_turn_look(turn);
    }
}

// All neighbours together send one load at a time, or starving on purpose would pay.
static void feed(BgTurn *turn, const BgMemberView *mate) {
    const BgBotRules *rules = bg_bot_rules(turn->realm);
    const BgTime *fed_at = bg_get(turn->realm, &bg_fed_table, mate->player, 0);
    BgMarchPlan plan = {BG_TRANSPORT, mate->tile, bg_host(turn, true)};
    int64_t spare = bg_min(rules->bot_bread, turn->city.resources[BG_FOOD].amount / 4);
    BgForecastView road;
    if (spare == 0 || (fed_at && turn->city.now - *fed_at < rules->bot_bread_hours * BG_HOUR) ||
        !bg_ask(turn, "route", &plan, &road) || !bg_call_host(turn)) {
        return;
    }
    plan.troops = bg_turn_free_troops(turn);
    if (!bg_ask(turn, "route", &plan, &road)) {
        return;
    }
    plan.cargo.of[BG_FOOD] = (int32_t)bg_min(spare, road.prospect.carries);
    if (bg_do(turn, "march", &plan)) {
        bg_put(turn->realm, &bg_fed_table, mate->player, 0, &turn->city.now);
        bg_write_letter(turn->realm, turn->me, mate->player, BG_LETTER_BREAD, BG_REALM);
        bg_turn_look(turn);
    }
}

void bg_stand_by_mates(BgTurn *turn) {
    BgCircleView circle;
    if ((!turn->is_first && !turn->is_alarm) || turn->city.circle.n == 0 ||
        bg_is_human(turn->realm, turn->me) ||
        !bg_ask(turn, "circle", &turn->city.circle, &circle)) {
        return;
    }
    for (int32_t i = 0; i < circle.applicants.count; i++) {
        judge(turn, (const BgMemberView *)circle.applicants.items + i);
    }
    for (int32_t i = 0; i < circle.members.count; i++) {
        const BgMemberView *mate = (const BgMemberView *)circle.members.items + i;
        if (mate->player.n == turn->me.n) {
            continue;
        }
        withdraw(turn, mate);
        if (mate->attack_at != 0) {
            reinforce(turn, mate);
        }
        if (mate->starving && !mate->gone) {
            feed(turn, mate);
        }
    }
}
