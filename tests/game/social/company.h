// A game of four humans with no neighbours. Each has Town Hall 3, the kit and no protection, and
// the first three are a Circle.
#pragma once

#include "support/driver.h"

#define ILYA PLAYER(1) // the leader
#define DOBRYNYA PLAYER(2)
#define ALYOSHA PLAYER(3)
#define SOLOVEY PLAYER(4)

#define WARNING 900 // seconds on the road for an attack

int company_set_up(void **state);
#define SOCIAL_TEST(test) cmocka_unit_test_setup_teardown(test, company_set_up, game_tear_down)

// A city's tile, as arguments; valid until the next call.
const char *tile_of(BgPlayerId player);

// Returns the march's id. A transport takes 100 wood.
int send_army(BgPlayerId player, const char *mission, BgPlayerId to, int infantry);
void enlist(BgPlayerId player, const char *troop, int count);
void grant(BgPlayerId player, BgBuildingType type, int32_t level);
void remove_player(BgPlayerId player);

// A number in a player's `city` view, which stays as the last reply.
int64_t city_number(BgPlayerId player, const char *path);

// Views the player's reports, and gives a text of the newest.
const char *last_report(BgPlayerId player, const char *path);
