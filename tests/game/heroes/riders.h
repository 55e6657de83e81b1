// A game of two humans with no neighbours and no protection, and ways to ride its stories.
#pragma once

#include "support/driver.h"

#define ME PLAYER(1)
#define RIVAL PLAYER(2)

// `balance` may be NULL for the default.
void riders_open(const BgBalance *balance);
int riders_set_up(void **state);
#define RIDER_TEST(test) cmocka_unit_test_setup_teardown(test, riders_set_up, game_tear_down)

// A balance whose only stories are these lines of journeys.csv, in the columns journey, bylina,
// part, opening and lair. Each has one scene, a minute away: `go` gives 30 experience, and `fall` a
// wound.
BgBalance with_stories(const char *const *lines, int count);

void set_town_hall(BgPlayerId player, int level);

// These act as ME. `ride` starts a journey, takes each scene's first free choice, and leaves the
// last answer as the reply.
void ride(const char *journey, const char *bogatyr);
// Valid until the next call.
const char *first_offer(void);
const char *place_of_first(void);
