#include "modules/population/survey.h"

#include "contracts/army.h"
#include "contracts/effects.h"
#include "contracts/settlement.h"
#include "modules/population/people.h"

// How far ahead the outlook looks for famine.
#define HORIZON ((BgTime)30 * BG_DAY)
// The harvest that its advice aims for, as a multiple of what is eaten.
#define PLENTY (3 * BG_ONE / 2)

// A rate for one head is rounded, so that the sum is the same however time is cut into births.
static BgFixed ration(BgFixed base, BgFixed factor) {
    return base * factor / BG_ONE;
}

BgFixed bg_survey_meal(BgRealm *realm, BgPlayerId player) {
    const BgConstants *constants = bg_constants(realm);
    const BgPeople *people = bg_people(realm, player);
    BgForces forces = bg_army(realm)->troops(realm, player);
    BgFixed factor = bg_effect_factor(realm, player, BG_STAT_MEALS, BG_NONE);
    int32_t wounded = bg_troops_total(forces.wounded);
    return people->civilians * ration(constants->food_per_civilian, factor) +
           people->in_training * ration(constants->food_per_recruit, factor) +
           (bg_forces_total(forces) - wounded) * ration(constants->food_per_soldier, factor) +
           wounded * ration(constants->food_per_wounded, factor);
}

static BgFixed yield_of(BgRealm *realm, BgPlayerId player, BgJob job) {
    BgBuildingType building = bg_balance(realm)->jobs[job].building;
    int32_t level = bg_settlement(realm)->building_level(realm, player, building);
    return bg_economy(realm)->yield_at(realm, player, job, level);
}

static BgFixed dues_of(BgRealm *realm, BgPlayerId player, BgResource resource) {
    BgFixed base = bg_balance(realm)->resources[resource].town_hall_per_hour;
    return base == 0 ? 0 : bg_with_effects(realm, player, BG_STAT_DUES, resource, base);
}

BgFixed bg_survey_output(BgRealm *realm, BgPlayerId player) {
    const BgBalance *balance = bg_balance(realm);
    BgFixed output = 0;
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        output +=
            bg_scale_down(dues_of(realm, player, resource), balance->resources[resource].worth);
    }
    for (int job = 0; job < BG_JOBS; job++) {
        BgWide made =
            (BgWide)bg_settlement(realm)->places(realm, player, job) * yield_of(realm, player, job);
        bg_accrue(&output, made * balance->resources[balance->jobs[job].makes].worth / BG_ONE);
    }
    return output;
}

// At most one a second, as the one-second loop has it.
BgFixed bg_survey_births(BgRealm *realm, BgPlayerId player) {
    BgFixed base = bg_constants(realm)->growth_per_hour;
    return bg_min(bg_with_effects(realm, player, BG_STAT_GROWTH, BG_NONE, base),
                  BG_GRAINS_PER_UNIT);
}

BgLife bg_survey(BgRealm *realm, BgPlayerId player) {
    const BgBalance *balance = bg_balance(realm);
    const BgEconomy *economy = bg_economy(realm);
    const BgPeople *people = bg_people(realm, player);
    BgLife life = {
        .famine_production = balance->constants.famine_production,
        .meal = bg_survey_meal(realm, player),
        .meal_per_birth = ration(balance->constants.food_per_civilian,
                                 bg_effect_factor(realm, player, BG_STAT_MEALS, BG_NONE)),
        .growth = bg_survey_births(realm, player),
        .stocks = economy->stocks(realm, player),
        .unborn = people->unborn,
        .room = bg_people_room(realm, player),
    };
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        life.caps.of[resource] = economy->cap(realm, player, resource) * BG_GRAINS_PER_UNIT;
        life.output[resource] = dues_of(realm, player, resource);
    }
    for (int job = 0; job < BG_JOBS; job++) {
        if (people->workers[job] > 0) {
            life.output[balance->jobs[job].makes] +=
                people->workers[job] * yield_of(realm, player, job);
        }
    }
    if (people->on_vacation) {
        memset(life.output, 0, sizeof life.output);
        life.meal = life.meal_per_birth = life.growth = 0;
    }
    return life;
}

BgFixed bg_survey_growth(BgRealm *realm, BgPlayerId player) {
    BgLife life = bg_survey(realm, player);
    return bg_life_is_growing(&life) ? life.growth : 0;
}

bool bg_survey_is_starving(BgRealm *realm, BgPlayerId player) {
    // Nearly always the granary settles it, and the harvest need not be worked out.
    if (bg_economy(realm)->stocks(realm, player).of[BG_FOOD] >= bg_survey_meal(realm, player)) {
        return false;
    }
    BgLife life = bg_survey(realm, player);
    return bg_life_is_starving(&life);
}

static BgTime seconds_to_famine(BgLife life) {
    if (life.output[BG_FOOD] >= life.meal + bg_max(life.room, 0) * life.meal_per_birth) {
        return BG_NEVER;
    }
    bg_live(&life, HORIZON);
    return life.seconds_starved > 0 ? life.seconds_fed : BG_NEVER;
}

static int32_t farmers_needed(BgRealm *realm, BgPlayerId player, const BgLife *life) {
    BgFixed yield = yield_of(realm, player, BG_FARMER);
    BgFixed from_others =
        life->output[BG_FOOD] - bg_people_at_job(realm, player, BG_FARMER) * yield;
    BgFixed wanted = bg_max(life->meal - from_others, 0);
    return (int32_t)bg_min(bg_divide_up(wanted, bg_max(yield, 1)), BG_MAX_PEOPLE);
}

static BgRemedy remedy_for(int32_t needed, int32_t working, int32_t places, int32_t idle) {
    if (needed <= working) {
        return BG_PREPARE_FOR_BIRTHS;
    }
    if (needed > places) {
        return BG_EXPAND_FARMS;
    }
    return needed - working <= idle ? BG_SEND_IDLE : BG_REASSIGN_WORKERS;
}

// It advises enough farmers to feed full housing and refill the granary. With only those needed
// today, the next birth would bring the famine back.
static BgFamineOutlook face_famine(BgRealm *realm, BgPlayerId player, const BgLife *life,
                                   int32_t needed) {
    int32_t working = bg_people_at_job(realm, player, BG_FARMER);
    int32_t places = bg_settlement(realm)->places(realm, player, BG_FARMER);
    int32_t idle = bg_people_free_workers(realm, player);
    int64_t for_unborn = bg_divide_up(bg_max(life->room, 0) * life->meal_per_birth,
                                      bg_max(yield_of(realm, player, BG_FARMER), 1));
    int64_t wanted = bg_scale_up(bg_min(needed + for_unborn, BG_MAX_PEOPLE), PLENTY);
    BgFamineOutlook famine = {remedy_for(needed, working, places, idle),
                              (int32_t)bg_min(wanted, bg_min(places, working + idle))};
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        bool halved = resource != BG_FOOD && bg_life_is_starving(life);
        famine.dues[resource] = bg_scale_down(dues_of(realm, player, resource),
                                              halved ? life->famine_production : BG_ONE);
    }
    return famine;
}

BgOutlook bg_survey_outlook(BgRealm *realm, BgPlayerId player) {
    BgLife life = bg_survey(realm, player);
    bool starving = bg_life_is_starving(&life);
    BgTime now = bg_now(realm);
    BgOutlook outlook = {
        .growth = bg_life_is_growing(&life) ? life.growth : 0,
        .farmers_needed = farmers_needed(realm, player, &life),
        .starving_since =
            starving ? bg_min(bg_people(realm, player)->starving_since, now) : BG_NEVER,
        .famine_at = starving ? BG_NEVER : bg_min(now + seconds_to_famine(life), BG_NEVER),
        .next_birth_at = bg_min(now + bg_life_seconds_to_fed_birth(&life), BG_NEVER),
        .full_at = bg_min(now + bg_life_seconds_to_fill(&life), BG_NEVER),
    };
    if (starving || outlook.famine_at != BG_NEVER) {
        outlook.famine = face_famine(realm, player, &life, outlook.farmers_needed);
    }
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        outlook.net[resource] = bg_life_output(&life, resource);
    }
    outlook.net[BG_FOOD] -= life.meal;
    for (int job = 0; job < BG_JOBS; job++) {
        bool halved = starving && bg_balance(realm)->jobs[job].makes != BG_FOOD;
        outlook.per_worker[job] =
            bg_scale_down(yield_of(realm, player, job), halved ? life.famine_production : BG_ONE);
    }
    return outlook;
}
