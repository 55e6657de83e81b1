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

BgTime bg_life_seconds_of_food(const BgLife *life) {
    BgFixed shortfall = life->meal - life->output[BG_FOOD];
    return shortfall > 0 ? bg_min(life->stocks.of[BG_FOOD] / shortfall, BG_NEVER) : BG_NEVER;
}

BgTime bg_life_seconds_to_birth(const BgLife *life) {
    return bg_life_is_growing(life) ? bg_divide_up(BG_GRAINS_PER_UNIT - life->unborn, life->growth)
                                    : BG_NEVER;
}

// Within a stride a stock only rises or only falls, so the cap can wait for the stride's end.
static void turn_over(BgLife *life, BgResource resource, BgWide produced, BgWide eaten) {
    BgGrains *stock = &life->stocks.of[resource];
    BgGrains ceiling = bg_max(life->caps.of[resource], *stock);
    BgWide heaped = *stock + produced - eaten;
    *stock = heaped > ceiling ? ceiling : (BgGrains)heaped;
    bg_accrue(&life->turnover.produced.of[resource], produced);
    bg_accrue(&life->turnover.lost.of[resource], heaped - *stock);
    bg_accrue(&life->turnover.eaten, eaten);
}

// Nobody is born and the food does not run out before the last of these seconds.
static void stride(BgLife *life, BgTime seconds) {
    bool starving = bg_life_is_starving(life);
    bool growing = bg_life_is_growing(life);
    for (int resource = 0; resource < BG_RESOURCES; resource++) {
        if (resource != BG_FOOD) {
            turn_over(life, resource, (BgWide)bg_life_output(life, resource) * seconds, 0);
        }
    }
    BgWide harvest = (BgWide)life->output[BG_FOOD] * seconds;
    turn_over(life, BG_FOOD, harvest,
              starving ? life->stocks.of[BG_FOOD] + harvest : (BgWide)life->meal * seconds);
    *(starving ? &life->seconds_starved : &life->seconds_fed) += seconds;
    life->unborn += growing ? life->growth * seconds : 0;
    if (life->unborn >= BG_GRAINS_PER_UNIT) {
        life->unborn -= BG_GRAINS_PER_UNIT;
        life->born++;
        life->room--;
        life->meal += life->meal_per_birth;
        life->last_birth = life->seconds_fed;
    }
    life->strides++;
}

void bg_live(BgLife *life, BgTime seconds) {
    while (seconds > 0) {
        // Hunger never lifts by itself: the harvest is short of the meal, and neither changes.
        BgTime length = seconds;
        if (!bg_life_is_starving(life)) {
            length = bg_min(length, bg_life_seconds_of_food(life));
            length = bg_min(length, bg_life_seconds_to_birth(life));
        }
        stride(life, length);
        seconds -= length;
    }
}
