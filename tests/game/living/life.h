// A realm with the balance that ships, in which minds are left to play.
#pragma once

#include "game/towns.h"
#include "support/balances.h"

#define ILYA PLAYER(1)

// Founds ILYA, and with him the neighbours.
void life_open(int64_t seed, int32_t neighbours, BgBalance balance);

#define LIFE_TEST(test) cmocka_unit_test_teardown(test, game_tear_down)

typedef void Witness(const BgEvent *event);

// Runs the clock on, and shows `witness` every event.
void live(int hours, Witness *witness);
