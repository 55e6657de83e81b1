// The random moves of a war. To add one, write its function and give it a line in the table.
#pragma once

#include "core/random.h"
#include "support/driver.h"

// A human city that can fight at once.
BgPlayerId found_armed_city(void);

// For one of the humans. It may be refused; what it does bring in or take out goes into the books.
void play_random_move(BgRandom *random);
