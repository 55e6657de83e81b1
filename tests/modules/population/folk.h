// Population alone on the bench, with one new city.
#pragma once

#include "support/bench.h"

extern BgRealm *realm;
extern const BgPopulation *population;
extern BgPlayerId ilya;
extern FakeCity *city;

void open_folk(int speed);

// Returns how many work there now.
int32_t set_workers(BgJob job, int32_t count);

// Advances the clock and catches the city up. Its owner stays away.
void live(BgTime seconds);

// A count of the contract, for the city.
#define COUNT(member) population->member(realm, ilya)
