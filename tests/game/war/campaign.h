// The default game, with one player among twelve neighbours.
#pragma once

#include "game/towns.h"

#define ILYA PLAYER(1)
#define WEAKEST PLAYER(2) // 12 infantry and 6 archers

// Tiles of seed 1, as arguments.
#define HOME_CAMP "'x':126,'y':127"
#define WILD_CAMP "'x':132,'y':125" // of level 3, five tiles from home
#define WEAKEST_CITY "'x':132,'y':127"
#define METAL_NODE "'x':127,'y':126"
#define FOOD_NODE "'x':123,'y':119"

// Takes their minds away, so that only the test gives orders. A campaign opens like that.
void still_the_neighbours(void);

// `balance` may be NULL for the default.
void campaign_open(const BgBalance *balance);
int campaign_set_up(void **state);
#define WAR_TEST(test) cmocka_unit_test_setup_teardown(test, campaign_set_up, game_tear_down)

// These act as ILYA. The first two return the march's id.
int attack(const char *tile, const char *troop, int count);
int gather(const char *tile, const char *troop, int count);
void enlist(const char *troop, int count);
void build_barracks(void);
