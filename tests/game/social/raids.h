// Raids within the company, for the tests of fair war.
#pragma once

#include "contracts/treaties.h"
#include "game/social/objectives.h"

// Fills each store of a city to 1,000, of which 400 can be plundered.
void fill_stores(BgPlayerId player);
#define EXPOSED 2000

// Sends new infantry, and runs the clock to the battle. Returns how many goods they took.
int64_t strike(BgPlayerId player, BgPlayerId city, int infantry);
// The same, but it waits until they are home, and dismisses them.
int64_t raid(BgPlayerId player, BgPlayerId city, int infantry);

// What sending one soldier would meet; BG_OK if nothing.
BgCode would_meet(BgPlayerId player, const char *mission, BgPlayerId city);

// A time in the `player` view, or BG_NEVER.
BgTime seen_until(BgPlayerId viewer, BgPlayerId city, const char *member);

BgTime refused_until(void);
