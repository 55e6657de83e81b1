// A game of four humans with no neighbours. Each has Town Hall 3, the kit and no protection, and
// the first three are a Circle.
#pragma once

#include "game/towns.h"

#define ILYA PLAYER(1) // the leader
#define DOBRYNYA PLAYER(2)
#define ALYOSHA PLAYER(3)
#define SOLOVEY PLAYER(4)

#define WARNING 900 // seconds on the road for an attack

int company_set_up(void **state);
#define SOCIAL_TEST(test) cmocka_unit_test_setup_teardown(test, company_set_up, game_tear_down)

// Returns the march's id. A transport takes 100 wood.
int send_army(BgPlayerId player, const char *mission, BgPlayerId to, int infantry);
void enlist(BgPlayerId player, const char *troop, int count);

// Views the player's reports, and gives a text of the newest.
const char *last_report(BgPlayerId player, const char *path);
