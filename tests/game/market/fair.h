// Four people with Town Hall 3, a Market, roomy stores and no protection. Nobody works, so their
// wood and stone change only by trade.
#pragma once

#include "game/towns.h"

#define SADKO PLAYER(1)
#define ILYA PLAYER(2)
#define DUNAY PLAYER(3)
#define VOLGA PLAYER(4)
#define TRADERS 4

#define CAP 5062
#define STOCK 2000 // of each resource but crystals

// `effects` are more rows for effects.csv.
void fair_open(const char *effects);
int fair_set_up(void **state);
#define FAIR_TEST(test) cmocka_unit_test_setup_teardown(test, fair_set_up, game_tear_down)

void refill(BgPlayerId player);
int64_t stock(BgPlayerId player, const char *resource);

// Each side is the inside of an object, as in "'wood':100". Returns the offer's id.
int offer(BgPlayerId player, const char *give, const char *get);
void take(BgPlayerId player, int offer);
