#include "modules/bots/steward.h"

// How long a bot that keeps too few farmers lets its city starve before it notices.
#define PATIENCE ((BgTime)8 * BG_HOUR)

static int32_t farmers_wanted(const BgTurn *turn) {
    const BgPeopleView *people = &turn->city.population;
    BgFixed share = turn->character->harvest_share;
    if (people->starving &&
        (share >= BG_ONE || turn->city.now - people->starving_since >= PATIENCE)) {
        share = bg_max(share, BG_ONE * 3 / 2);
    } else if (bg_turn_fullness(turn, BG_FOOD) > BG_ONE * 4 / 5) {
        share = bg_min(share, BG_ONE);
    }
    return (int32_t)bg_min(bg_scale_up(people->farmers_needed, share),
                           turn->city.jobs[BG_FARMER].places);
}

// Hands go first where the store is emptiest, and a job whose store is full is left to the last.
static void share_the_rest(const BgTurn *turn, int64_t hands, int32_t *crews) {
    int32_t wishes[BG_JOBS] = {0};
    int64_t wished = 0;
    for (int job = 0; job < BG_JOBS; job++) {
        BgFixed room = BG_ONE - bg_turn_fullness(turn, turn->balance->jobs[job].makes);
        if (job != BG_FARMER) {
            wishes[job] =
                (int32_t)bg_scale_down(turn->city.jobs[job].places, bg_min(2 * room, BG_ONE));
            wished += wishes[job];
        }
    }
    int32_t shares[BG_JOBS];
    bg_apportion(bg_min(hands, wished), wishes, BG_JOBS, shares);
    int32_t vacant[BG_JOBS];
    for (int job = 0; job < BG_JOBS; job++) {
        crews[job] += shares[job];
        vacant[job] = job == BG_FARMER ? 0 : turn->city.jobs[job].places - crews[job];
    }
    bg_deal(bg_max(hands - wished, 0), vacant, BG_JOBS, shares);
    for (int job = 0; job < BG_JOBS; job++) {
        crews[job] += shares[job];
    }
}

void bg_deal_work(BgTurn *turn) {
    if (!turn->is_last) {
        return;
    }
    const BgPeopleView *people = &turn->city.population;
    int32_t hands = people->workers + people->free_workers;
    int32_t crews[BG_JOBS] = {[BG_FARMER] = (int32_t)bg_min(farmers_wanted(turn), hands)};
    share_the_rest(turn, hands - crews[BG_FARMER], crews);
    // The jobs that shrink go first, to free the hands for those that grow.
    for (int growing = 0; growing < 2; growing++) {
        for (int job = 0; job < BG_JOBS; job++) {
            int32_t now = turn->city.jobs[job].workers;
            if (growing ? crews[job] > now : crews[job] < now) {
                bg_do(turn, "set_workers", (&(BgCrew){job, crews[job]}));
            }
        }
    }
    if (turn->character->harvest_share >= BG_ONE) {
        bg_turn_command(turn, (BgTypedCall){"fill_jobs"});
    }
}
