#include "modules/population/module.h"

#include "contracts/army.h"
#include "contracts/attendance.h"
#include "contracts/effects.h"
#include "contracts/settlement.h"
#include "modules/population/actions.h"
#include "modules/population/balance.h"
#include "modules/population/catch_up.h"
#include "modules/population/famine.h"
#include "modules/population/gate.h"
#include "modules/population/recruits.h"
#include "modules/population/survey.h"
#include "modules/population/work.h"

static const BgPopulation contract = {
    .catch_up = bg_catch_up,
    .is_current = bg_people_is_current,
    .roll_call = bg_roll_call,
    .conceal_dead = bg_conceal_dead,
    .presence_is_due = bg_presence_is_due,
    .note_presence = bg_note_presence,
    .last_seen = bg_last_seen,
    .is_asleep = bg_is_asleep,
    .put_to_sleep = bg_put_to_sleep,
    .wake = bg_wake,
    .total = bg_people_total,
    .civilians = bg_people_civilians,
    .workers = bg_people_workers,
    .idle = bg_people_idle,
    .workforce = bg_people_workforce,
    .free_workers = bg_people_free_workers,
    .soldiers = bg_people_soldiers,
    .in_training = bg_people_in_training,
    .housing_cap = bg_people_housing,
    .civilian_reserve = bg_people_reserve,
    .recruitable = bg_people_recruitable,
    .recruitable_with_workers = bg_people_recruitable_at_most,
    .get_workers = bg_people_at_job,
    .output = bg_survey_output,
    .food_per_hour = bg_survey_meal,
    .growth_per_hour = bg_survey_growth,
    .is_starving = bg_survey_is_starving,
    .was_starving_at = bg_famine_was_at,
    .outlook = bg_survey_outlook,
    .totals = bg_people_totals,
    .regrowth = bg_regrowth,
    .set_workers = bg_work_set,
    .fill_jobs = bg_work_fill,
    .free_for_recruiting = bg_work_free_for,
    .places_changed = bg_work_places_changed,
    .send_to_gate = bg_gate_send,
    .lead_away = bg_gate_lead_away,
    .send_home = bg_gate_send_home,
    .give_up = bg_gate_give_up,
    .outsiders = bg_gate_outsiders,
    .set_smiths = bg_work_set_smiths,
    .can_have_smiths = bg_work_can_have_smiths,
    .smiths = bg_people_smiths,
    .try_recruit = bg_recruits_take,
    .recruits_trained = bg_recruits_trained,
    .recruits_released = bg_recruits_released,
    .soldiers_dismissed = bg_soldiers_dismissed,
};

static bool start(BgRealm *realm, BgPlayerId player, BgKit kit) {
    (void)kit;
    const BgBalance *balance = bg_balance(realm);
    BgPeople people = {
        .civilians = balance->constants.start_civilians,
        .caught_up = bg_now(realm),
        .last_seen = bg_now(realm),
        .starving_since = BG_NEVER,
    };
    BgPeople *stored = bg_edit(realm, bg_put(realm, &bg_people_table, player, 0, &people));
    int32_t hands = bg_people_workforce(realm, player);
    for (int job = 0; job < BG_JOBS; job++) {
        int64_t possible = bg_min(hands, bg_settlement(realm)->places(realm, player, job));
        stored->workers[job] = (int32_t)bg_min(balance->jobs[job].start_workers, possible);
        hands -= stored->workers[job];
    }
    return true;
}

// Recruits whose order is gone are civilians again, and workers whose places are gone are idle.
static bool mend(BgRealm *realm, BgPlayerId player) {
    BgPeople *people = bg_edit(realm, bg_people(realm, player));
    int32_t ordered = bg_army(realm)->recruits(realm, player);
    people->civilians += (int32_t)bg_max(people->in_training - ordered, 0);
    people->in_training = ordered;
    people->on_vacation = bg_has_contract(realm, BG_ATTENDANCE) && bg_is_on_vacation(realm, player);
    for (int job = 0; job < BG_JOBS; job++) {
        people->workers[job] =
            (int32_t)bg_min(people->workers[job], bg_settlement(realm)->places(realm, player, job));
    }
    return true;
}

static bool check(BgRealm *realm, BgPlayerId owner) {
    if (owner.n == 0) {
        return true;
    }
    const BgPeople *people = bg_people(realm, owner);
    if (people->caught_up > bg_now(realm) || people->last_seen > people->caught_up) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "The city is ahead of the clock.");
    }
    if (bg_people_idle(realm, owner) < 0) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "It has more workers than civilians.");
    }
    if (people->in_training != bg_army(realm)->recruits(realm, owner)) {
        return bg_refuse(realm, BG_DAMAGED_SAVE, "Its recruits are not those of its orders.");
    }
    return bg_famine_check(realm, owner);
}

// The next catching up would find the same change of hunger, or room for those at the gate, at
// the same time. This tells the player of it at once.
static bool notice_hunger(BgRealm *realm, const BgEvent *event, void *context) {
    (void)context;
    bg_catch_up(realm, event->player);
    return true;
}

static const BgSubscription subscriptions[] = {
    {BG_STOCK_CHANGED, notice_hunger},       {BG_WORKERS_CHANGED, notice_hunger},
    {BG_TROOPS_CHANGED, notice_hunger},      {BG_BUILDING_LEVEL_CHANGED, notice_hunger},
    {BG_BUILDING_DEMOLISHED, notice_hunger}, {BG_BUILDING_PLACED, notice_hunger},
    {BG_EFFECTS_CHANGED, notice_hunger},     {0},
};

static const BgTable *const tables[] = {&bg_people_table, &bg_famines_table, NULL};
static const BgSection section = {
    "population", 1, tables, .start = start, .mend = mend, .check = check,
};

static const BgExtension extensions[] = {
    BG_EXTEND_WITH(bg_population_balance), BG_EXTEND_WITH(bg_job_commands), {0}};

const BgModule bg_population_module = {"population", BG_POPULATION, &contract,
                                       &section,     subscriptions, .extensions = extensions};
