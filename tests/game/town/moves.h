// Random commands, each given both to the game and to the oracle.
#pragma once

#include "core/random.h"
#include "game/town/oracle.h"

typedef struct {
    BgRandom random;
    BgPlayerId player;
    Oracle city;
    int32_t deposits;
} Run;

int64_t roll(Run *run, int64_t low, int64_t high);

// Fails the test if the game accepts what the oracle refuses, or the other way round.
void make_random_move(Run *run);

// Fails the test if a kind of command was never both accepted and, where it can be, refused.
void assert_every_move_was_made(void);
