#include "modules/journeys/bot.h"

#include "modules/journeys/actions.h"
#include "modules/journeys/lairs.h"

// The likelier a choice, the more often it is taken.
static void answer(BgTurn *turn, const BgRideView *ride) {
    const BgChoiceView *best = NULL;
    int64_t highest = -1;
    for (int32_t i = 0; i < ride->choices.count; i++) {
        const BgChoiceView *choice = (const BgChoiceView *)ride->choices.items + i;
        BgFixed least = bg_scale_down(choice->chance, turn->character->prudence);
        int64_t appeal =
            bg_scale_down(bg_random_between(&turn->random, least, choice->chance),
                          bg_goods_total(choice->cost) > 0 ? turn->character->generosity : BG_ONE);
        if (choice->refusal.code == BG_OK && appeal > highest) {
            best = choice;
            highest = appeal;
        }
    }
    if (best) {
        bg_do(turn, "journey_choose", (&(BgDecision){ride->story.journey, best->choice}));
    }
}

static void send_riders(BgTurn *turn, BgList offers) {
    BgFellowship fellowship;
    if (offers.count == 0 || !bg_see(turn, "bogatyrs", &fellowship)) {
        return;
    }
    const BgOfferView *next = offers.items;
    for (int32_t i = 0; i < fellowship.bogatyrs.count && offers.count > 0; i++) {
        const BgBogatyrCard *card = (const BgBogatyrCard *)fellowship.bogatyrs.items + i;
        if (card->place == BG_AT_HOME &&
            bg_do(turn, "journey_start", (&(BgErrand){next->journey, card->id}))) {
            next++;
            offers.count--;
        }
    }
}

static void storm(BgTurn *turn, const BgLair *lair) {
    BgMarchPlan plan = {BG_ATTACK, lair->tile, bg_turn_free_troops(turn), .bogatyr = turn->leader};
    BgForecastView forecast;
    if (!bg_ask(turn, "forecast", &plan, &forecast) || forecast.prospect.may_change != 0) {
        return;
    }
    int32_t losses = 0;
    for (int troop = 0; troop < BG_TROOP_TYPES; troop++) {
        losses += forecast.prospect.battle.losses[troop].max;
    }
    int64_t bearable =
        bg_scale_up(turn->city.population.total, turn->character->lair_share) - turn->risked;
    if (forecast.prospect.battle.win_chance == BG_ONE && losses <= bearable &&
        bg_do(turn, "march", &plan)) {
        turn->risked += losses;
        turn->leader = BG_NO_BOGATYR;
    }
}

static void ride(BgTurn *turn) {
    BgJourneysView view;
    if (!bg_see(turn, "journeys", &view)) {
        return;
    }
    bool at_peace = turn->city.incoming.count == 0;
    if (at_peace && turn->is_first && view.lairs.count > 0) {
        storm(turn, view.lairs.items);
    }
    bool answered = false;
    for (int32_t i = 0; i < view.under_way.count; i++) {
        const BgRideView *under_way = (const BgRideView *)view.under_way.items + i;
        answer(turn, under_way);
        answered = answered || under_way->choices.count > 0;
    }
    if (at_peace && (!answered || bg_see(turn, "journeys", &view))) {
        send_riders(turn, view.offers);
    }
    if (answered || view.lairs.count > 0) {
        bg_turn_look(turn);
    }
}

// After war, which has the first call on a bogatyr.
const BgBehaviour bg_journey_behaviour = {550, ride};
