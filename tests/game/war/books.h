// A second set of books, kept from events and replies alone, against which a realm is audited.
#pragma once

#include "support/driver.h"

// What a test has met. A random test asserts that it met each.
#define SIGHTS(X) \
    X(WON) \
    X(LOST) \
    X(WIPED_OUT) \
    X(CAMP_LOOTED) \
    X(PLUNDERED) \
    X(WOUNDED) \
    X(FOUGHT_STARVING) \
    X(FOUGHT_TIRED) \
    X(GATHERED) \
    X(NODE_RAN_DRY) \
    X(FOUND_IT_TAKEN) \
    X(FOUND_IT_EMPTY) \
    X(RECALLED) \
    X(CUT_AT_THE_CAP) \
    X(BORN) \
    X(TRAINED) \
    X(CANCELLED)

#define SIGHT_CONSTANT(name) SAW_##name,
typedef enum {
    SIGHTS(SIGHT_CONSTANT) SIGHT_COUNT
} Sight;

void saw(Sight sight, bool seen);
void assert_saw_everything(void);

// Takes the open game as it stands for the start.
void books_open(void);

// What a move brought into a city or, below 0, took out of it.
void book_people(BgPlayerId player, int32_t people);
void book_goods(BgPlayerId player, BgResource resource, int64_t units);

// Enters the events so far and forgets them. Call it before a reload, which would drop them.
void book_events(void);

void catch_everyone_up(void);

// For each city: people at the start + born − fallen = people now, and likewise each resource.
// For the realm: all that armies took has come home or is on the road.
void audit(void);
