// A city's row of people, and the counts that follow from it.
#pragma once

#include "contracts/population.h"

typedef struct {
    int32_t civilians;
    int32_t in_training;
    int32_t workers[BG_JOBS];
    int32_t concealed_dead;
    int32_t smiths;
    int32_t at_gate;
    int32_t led_away;
    BgGrains unborn;
    BgTime caught_up;
    BgTime last_seen;
    BgTime starving_since; // or BG_NEVER
    BgLifeTotals totals;
    bool on_vacation;
} BgPeople;

extern const BgTable bg_people_table;

const BgPeople *bg_people(BgRealm *realm, BgPlayerId player);

// Makes the row writable; a fault if the city is not caught up.
BgPeople *bg_people_edit(BgRealm *realm, BgPlayerId player);

// Publishes population_changed.
void bg_people_tell(BgRealm *realm, const BgPeople *people, BgTime at, int32_t born);

// The concealed dead after so many have been born or come in, and have left that much room.
int32_t bg_people_still_concealed(const BgPeople *people, int32_t added, int32_t room);

bool bg_people_is_current(BgRealm *realm, BgPlayerId player);
BgLifeTotals bg_people_totals(BgRealm *realm, BgPlayerId player);
int32_t bg_people_at_job(BgRealm *realm, BgPlayerId player, BgJob job);

BgHeadCount bg_people_total;
BgHeadCount bg_people_civilians;
BgHeadCount bg_people_workers;
BgHeadCount bg_people_idle;
BgHeadCount bg_people_workforce;
BgHeadCount bg_people_free_workers;
BgHeadCount bg_people_soldiers;
BgHeadCount bg_people_in_training;
BgHeadCount bg_people_smiths;
BgHeadCount bg_people_housing;
BgHeadCount bg_people_room; // housing that nobody has, and that is kept for nobody; may be below 0
BgHeadCount bg_people_reserve;
BgHeadCount bg_people_recruitable;
BgHeadCount bg_people_recruitable_at_most;
