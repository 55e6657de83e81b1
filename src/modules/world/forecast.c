#include "modules/world/forecast.h"

#include "contracts/bogatyrs.h"
#include "contracts/captives.h"
#include "contracts/economy.h"
#include "contracts/population.h"
#include "modules/world/lookup.h"
#include "modules/world/schedule.h"
#include "modules/world/targets.h"
#include "modules/world/travel.h"

// No march is ever given this id, so the effects of an imagined leader reach no other.
#define IMAGINED ((BgMarchId){BG_MAX_ID})

typedef struct {
    BgPlayerId player;
    const BgMarchPlan *plan;
    BgProspect *prospect;
    BgArrival arrival;
} Question;

static bool holds_surprises(BgRealm *realm, const BgMarchRow *march) {
    return march->state == BG_OUTBOUND && !bg_mission_rule(realm, march->mission)->foreseeable;
}

bool bg_live_until(BgRealm *realm, BgPlayerId player, BgTime moment) {
    BG_EACH (BgMarchRow, march, realm, &bg_marches_table, player) {
        if (holds_surprises(realm, march)) {
            bg_unschedule(realm, &bg_march_timers, player, bg_id_of(march));
        }
    }
    if (!bg_run_ahead(realm, player, moment)) {
        return false;
    }
    bg_population(realm)->catch_up(realm, player);
    return true;
}

// Rehearsed.
static bool look_at_arrival(BgRealm *realm, void *context) {
    Question *question = context;
    BgPlayerId player = question->player;
    const BgMarchPlan *plan = question->plan;
    BgProspect *prospect = question->prospect;
    BgArrival *arrival = &question->arrival;
    if (!bg_live_until(realm, player, bg_now(realm) + prospect->seconds + prospect->wait_seconds)) {
        return false;
    }
    arrival->army = bg_attackers(realm, player, IMAGINED, plan->troops, prospect->seconds);
    BG_EACH (BgMarchRow, march, realm, &bg_marches_table, player) {
        if (holds_surprises(realm, march) && march->arrives_at <= bg_now(realm)) {
            arrival->may_be_fed = arrival->army.starving;
            arrival->preceded |= march->tile.x == plan->tile.x && march->tile.y == plan->tile.y;
        }
    }
    // Nobody knows when another's army will leave, so such a landmark is taken as it is now.
    BgPlayerId holder = arrival->landmark.holder;
    if (holder.n != 0 && holder.n != player.n) {
        prospect->may_change |= 1 << BG_OTHERS_ARMY;
    } else if (bg_landmark_at(realm, plan->tile, &arrival->landmark)) {
        prospect->turns_back = bg_obstacle(realm, player, bg_mission_rule(realm, plan->mission),
                                           &arrival->landmark, false);
    }
    return true;
}

// Catches their cities up.
static BgSide companies_of(BgRealm *realm, const BgRally *rally) {
    BgCompany *companies = bg_scratch(realm, (size_t)rally->count * sizeof *companies);
    for (int32_t i = 0; i < rally->count; i++) {
        const BgMarchRow *march = rally->marches[i];
        bg_population(realm)->catch_up(realm, bg_owner_of(march));
        companies[i] = bg_attackers(realm, bg_owner_of(march), bg_march_id(march),
                                    bg_march_troops(realm, march), march->seconds);
    }
    return (BgSide){companies, rally->count};
}

BgForecast bg_rally_odds(BgRealm *realm, BgPlayerId viewer, const BgRally *rally) {
    const BgMarchRow *first = rally->marches[0];
    BgLandmark landmark;
    BgDefence defence;
    BgForecast odds;
    bool known = bg_landmark_at(realm, first->tile, &landmark) &&
                 landmark.target.kind == first->target.kind &&
                 bg_known_defence(realm, viewer, &landmark, &defence, &(BgProspect){0}) &&
                 bg_battle(realm)->forecast(
                     realm, &(BgBattleRequest){companies_of(realm, rally), defence.side}, &odds);
    return known ? odds : (BgForecast){0};
}

static bool measure(BgRealm *realm, Question *question) {
    const BgMarchPlan *plan = question->plan;
    BgLandmark *landmark = &question->arrival.landmark;
    if (plan->bogatyr != BG_NO_BOGATYR &&
        !bg_bogatyrs(realm)->imagine_leading(realm, question->player, plan->bogatyr, IMAGINED)) {
        return false;
    }
    BgSchedule schedule;
    if (!bg_find_target(realm, question->player, plan, landmark) ||
        !bg_plan_schedule(realm, question->player, plan, landmark,
                          bg_road_seconds(realm, question->player, IMAGINED, plan), &schedule)) {
        return false;
    }
    question->arrival.rally = companies_of(realm, &schedule.joins);
    BgProspect *prospect = question->prospect;
    *prospect = (BgProspect){
        .seconds = schedule.road,
        .wait_seconds = schedule.wait,
        .carries = bg_carrying_room(realm, question->player, IMAGINED, plan->troops),
    };
    if (!bg_rehearse(realm, look_at_arrival, question)) {
        return false;
    }
    prospect->tired = question->arrival.army.tired;
    prospect->starving = question->arrival.army.starving;
    return true;
}

bool bg_measure_route(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan,
                      BgProspect *prospect) {
    return measure(realm, &(Question){player, plan, prospect});
}

// Rehearsed.
static bool look_at_homecoming(BgRealm *realm, void *context) {
    const Question *question = context;
    BgProspect *prospect = question->prospect;
    BgTime away = 2 * prospect->seconds + prospect->wait_seconds + prospect->gather_seconds;
    if (!bg_live_until(realm, question->player, bg_now(realm) + away)) {
        return false;
    }
    prospect->no_room = bg_economy(realm)->would_add(realm, question->player, prospect->haul).lost;
    return true;
}

bool bg_prospect(BgRealm *realm, BgPlayerId player, const BgMarchPlan *plan, BgProspect *prospect) {
    Question question = {player, plan, prospect};
    const BgMissionRule *rule = bg_mission_rule(realm, plan->mission);
    if (!measure(realm, &question) ||
        (rule->foresee && !rule->foresee(realm, &question.arrival, prospect))) {
        return false;
    }
    if (prospect->turns_back != BG_NOT_TURNED) {
        prospect->haul = (BgGoods){0};
        prospect->gather_seconds = 0;
    } else if (prospect->battle.winning_steps > 0 && bg_captives(realm)) {
        prospect->captives = bg_captives(realm)->would_free(
            realm, player, question.arrival.landmark.target, bg_now(realm) + prospect->seconds);
    }
    return bg_goods_total(prospect->haul) == 0 || bg_rehearse(realm, look_at_homecoming, &question);
}
