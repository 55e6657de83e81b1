// The random moves of a war. To add one, write its function and give it a line in the table.
#pragma once

#include "core/random.h"
#include "support/driver.h"

// Plays one move as that player, and books what it brought or took. Any move may be refused.
void play_random_move(BgRandom *random, BgPlayerId player);
