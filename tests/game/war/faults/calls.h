// A simulation's calls: each is written into the scenario, checked, entered in the books, and
// stored.
#pragma once

#include "game/war/faults/requests.h"

// Stores the realm's changes, after which its rows and the store's must be the same.
void commit_changes(void);
void assert_as_stored(void);

typedef struct {
    int32_t failing_allocation; // of this call, counting from 1; 0 for none
    bool doomed;                // it will never be stored, so the books leave it out
} Hazards;

// Releases the request's arguments. Returns whether memory ran out.
bool make_call(Request request, Hazards hazards);

// Makes that allocation fail, counting from 1, until `feed`, which returns whether it did.
void starve(int32_t allocation);
bool feed(void);
