#include "modules/population/life.h"

bool bg_life_is_starving(const BgLife *life) {
    return life->stocks.of[BG_FOOD] + life->output[BG_FOOD] < life->meal;
}

bool bg_life_is_growing(const BgLife *life) {
    return life->room > 0 && life->growth > 0 && !bg_life_is_starving(life);
}

BgFixed bg_life_output(const BgLife *life, BgResource resource) {
    bool halved = resource != BG_FOOD && bg_life_is_starving(life);
    return halved ? bg_scale_down(life->output[resource], life->famine_production)
                  : life->output[resource];
}

// For how long the food covers the present meals; may be BG_NEVER.
static BgTime seconds_of_food(const BgLife *life) {
    BgFixed shortfall = life->meal - life->output[BG_FOOD];
    return shortfall > 0 ? bg_min(life->stocks.of[BG_FOOD] / shortfall, BG_NEVER) : BG_NEVER;
}

static BgTime seconds_to_birth(const BgLife *life) {
    return bg_life_is_growing(life) ? bg_divide_up(BG_GRAINS_PER_UNIT - life->unborn, life->growth)
                                    : BG_NEVER;
}

BgTime bg_life_seconds_to_fed_birth(const BgLife *life) {
    BgTime seconds = seconds_to_birth(life);
    return seconds <= seconds_of_food(life) ? seconds : BG_NEVER;
}

BgTime bg_life_seconds_to_fill(const BgLife *life) {
    return bg_life_is_growing(life)
               ? bg_divide_up(life->room * BG_GRAINS_PER_UNIT - life->unborn, life->growth)
               : BG_NEVER;
}

// Meanwhile the stock only rises or only falls, so the cap can wait for the end.
static inline void turn_over(BgLife *life, BgResource resource, BgWide produced, BgWide eaten) {
    BgGrains *stock = &life->stocks.of[resource];
    BgGrains ceiling = bg_max(life->caps.of[resource], *stock);
    BgWide heaped = *stock + produced - eaten;
    *stock = heaped > ceiling ? ceiling : (BgGrains)heaped;
    bg_accrue(&life->turnover.produced.of[resource], produced);
    bg_accrue(&life->turnover.lost.of[resource], heaped - *stock);
    bg_accrue(&life->turnover.eaten, eaten);
}

// Of a fed city: up to the next birth or the end of the food. Returns how long that was.
static BgTime stride(BgLife *life, BgTime most) {
    bool growing = bg_life_is_growing(life);
    BgTime seconds = bg_min(most, seconds_to_birth(life));
    if ((BgWide)(life->meal - life->output[BG_FOOD]) * seconds > life->stocks.of[BG_FOOD]) {
        seconds = seconds_of_food(life);
    }
    turn_over(life, BG_FOOD, (BgWide)life->output[BG_FOOD] * seconds, (BgWide)life->meal * seconds);
    life->seconds_fed += seconds;
    life->unborn += growing ? life->growth * seconds : 0;
    if (life->unborn >= BG_GRAINS_PER_UNIT) {
        life->unborn -= BG_GRAINS_PER_UNIT;
        life->born++;
        life->room--;
        life->meal += life->meal_per_birth;
        life->last_birth = life->seconds_fed;
    }
    life->strides++;
    return seconds;
}

static void starve(BgLife *life, BgTime seconds) {
    BgWide harvest = (BgWide)life->output[BG_FOOD] * seconds;
    turn_over(life, BG_FOOD, harvest, life->stocks.of[BG_FOOD] + harvest);
    life->seconds_starved += seconds;
    life->strides++;
}

void bg_live(BgLife *life, BgTime seconds) {
    if (seconds <= 0) {
        return;
    }
    BgTime fed = 0;
    while (fed < seconds && !bg_life_is_starving(life)) {
        fed += stride(life, seconds - fed);
    }
    // Hunger never lifts by itself: the harvest is short of the meal, and neither changes.
    BgTime starved = seconds - fed;
    if (starved > 0) {
        starve(life, starved);
    }
    // The other stocks only rise, and births change nothing for them.
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        if (resource != BG_FOOD) {
            BgWide in_famine = starved > 0 ? (BgWide)bg_life_output(life, resource) * starved : 0;
            turn_over(life, resource, (BgWide)life->output[resource] * fed + in_famine, 0);
        }
    }
}
