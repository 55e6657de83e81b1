// A simulation's store, which must hold just the rows that are in memory after every step.
//
// Packing them all each time would be half of a step's cost. So beside each stored row it keeps a
// twin: a value that has been seen to pack to those bytes. A row equal to its twin is not packed.
#pragma once

#include "support/driver.h"

// To read only.
extern Stored stored;

// Replaces the store's rows by the game's, and tracks its changes.
void mirror_whole(void);

// Stores the game's changes.
void mirror_changes(void);

// Whether the game has just the stored rows, byte for byte.
bool mirror_matches(void);

void mirror_free(void);
