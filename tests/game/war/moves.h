// The random moves of a war. To add one, write its function and give it a line in the table.
#pragma once

#include "contracts/words.h"
#include "core/random.h"
#include "support/driver.h"

// A human city that can fight at once.
BgPlayerId found_armed_city(void);

// For one of the humans. It may be refused; what it does bring in or take out goes into the books.
void play_random_move(BgRandom *random);

// Another human who is, or is not, a Circle-mate of `player`; with none, `player`.
BgPlayerId draw_other(BgRandom *random, BgPlayerId player, bool mate);

// With some of the player's free soldiers. `more` is "" or further members, each after a comma.
// Returns whether it was sent.
bool march_at_random(BgRandom *random, BgPlayerId player, const char *mission, BgPoint tile,
                     const char *more);
// Some mates try to join it, and sometimes it is called off at once.
void rally_at_random(BgRandom *random, BgPlayerId player, BgPoint tile, int32_t seconds);

// Stops at random moments, and at the very second of a timer, to catch up or to save and load.
void advance_in_pieces(BgRandom *cuts, BgTime seconds);
