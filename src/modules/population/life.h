// A city's life between two commands, as a pure function. Each second, in this order: the harvest
// comes in, people eat, the other jobs produce, people are born, caps apply.
#pragma once

#include "contracts/economy.h"

// Rates are grains a second, which is the same number as a BgFixed an hour.
typedef struct {
    BgStocks caps;
    BgFixed output[BG_RESOURCES]; // of a fed city
    BgFixed famine_production;
    BgFixed meal;
    BgFixed meal_per_birth;
    BgFixed growth;

    BgStocks stocks;
    BgGrains unborn; // the part of the next person
    int32_t room;    // housing less people; may be below 0

    // What bg_live has done so far.
    BgTurnover turnover;
    int32_t born;
    BgTime seconds_fed; // all of them come before the first second of hunger
    BgTime seconds_starved;
    BgTime last_birth; // seconds from the start
    int32_t strides;   // how many steps that took
} BgLife;

bool bg_life_is_starving(const BgLife *life);
bool bg_life_is_growing(const BgLife *life);

// A resource's output at present, famine included.
BgFixed bg_life_output(const BgLife *life, BgResource resource);

// BG_NEVER if the city does not grow, or if its food runs out first.
BgTime bg_life_seconds_to_fed_birth(const BgLife *life);

// Until the last birth that there is room for, if the food lasts. BG_NEVER if it does not grow.
BgTime bg_life_seconds_to_fill(const BgLife *life);

// Gives just what the one-second loop would, in one stride for each birth and one for famine.
void bg_live(BgLife *life, BgTime seconds);
