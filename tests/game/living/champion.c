#include "game/living/champion.h"

#include "contracts/bot_turn.h"
#include "contracts/objective_forms.h"
#include "contracts/rally_form.h"
#include "contracts/season.h"
#include "game/living/life.h"

#define RALLY_SECONDS (2 * BG_HOUR)

static void found_circle(BgTurn *turn) {
    if (turn->city.circle.n == 0) {
        bg_do(turn, "circle_found", (&(BgCharter){true, "Druzhina"}));
    }
}

// In the two acts' worth of days before the end.
static void arm(BgTurn *turn, const BgCalendar *season) {
    const BgPeopleView *people = &turn->city.population;
    int32_t missing = people->total / 3 - people->soldiers - people->in_training;
    if (season->siege_at - turn->city.now > season->ends_at - season->siege_at) {
        return;
    }
    for (int troop = BG_CAVALRY; troop >= 0 && missing > 0; troop--) {
        BgTrainingRequest request = {{troop, 1}, true};
        BgTrainingPlan plan;
        if (bg_ask(turn, "training", &request, &plan)) {
            request.squad.count = (int32_t)bg_min(plan.affordable, missing / (troop + 1));
            missing -=
                request.squad.count > 0 && bg_do(turn, "train", &request) ? request.squad.count : 0;
        }
    }
}

// Returns whether everyone is at home.
static bool call_everyone_in(BgTurn *turn) {
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        bg_do(turn, "set_garrison", (&(BgSquad){troop, 0}));
    }
    const BgMarchView *marches = turn->city.marches.items;
    for (int32_t i = 0; i < turn->city.marches.count; i++) {
        const BgMarch *march = &marches[i].march;
        if (march->target.kind != BG_KIEV) {
            bg_do(turn, "recall", &march->id);
        }
    }
    bg_turn_look(turn);
    return turn->city.marches.count == 0;
}

// Alone with twice the enemy's power, and otherwise with whoever answers the call. The mind calls
// off a rally that would lose.
static void strike(BgTurn *turn, BgPoint kiev) {
    BgMarchPlan plan = {BG_ATTACK, kiev, bg_turn_free_troops(turn)};
    BgForecastView forecast;
    BgList rallies;
    if (!bg_see(turn, "rallies", &rallies) || rallies.count > 0 ||
        !bg_ask(turn, "forecast", &plan, &forecast)) {
        return;
    }
    const BgForecast *odds = &forecast.prospect.battle;
    plan.rally = odds->power > 2 * odds->enemy_power ? 0 : RALLY_SECONDS;
    if (bg_do(turn, "march", &plan) && plan.rally != 0) {
        bg_turn_look_again(turn, turn->city.now + plan.rally - 60);
    }
}

static void play_well(BgTurn *turn) {
    BgCalendar season;
    BgKievView kiev;
    if (turn->me.n != ILYA.n || !bg_see(turn, "season", &season) || !bg_see(turn, "kiev", &kiev)) {
        return;
    }
    found_circle(turn);
    arm(turn, &season);
    if (kiev.state == BG_KIEV_BESIEGED && call_everyone_in(turn) && !turn->is_first) {
        strike(turn, kiev.tile);
    }
    bg_turn_look(turn);
}

// After the mind has raised its army, and before it deals out work.
static const BgBehaviour behaviour = {350, play_well};
static const BgExtension extensions[] = {BG_EXTEND_ONE(bg_behaviours, &behaviour), {0}};

const BgModule champion_module = {"champion", .extensions = extensions};
