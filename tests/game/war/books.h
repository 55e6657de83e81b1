// A second set of books, kept from events and replies alone, against which a realm is audited.
#pragma once

#include "support/driver.h"

// What a test has met. A random test asserts that it met each.
// clang-format off
#define SIGHTS(X) \
    X(WON) X(LOST) X(WIPED_OUT) X(CAMP_LOOTED) X(PLUNDERED) X(WOUNDED) X(FOUGHT_STARVING) \
    X(FOUGHT_TIRED) X(GATHERED) X(NODE_RAN_DRY) X(FOUND_IT_TAKEN) X(FOUND_IT_EMPTY) X(RECALLED) \
    X(CUT_AT_THE_CAP) X(BORN) X(TRAINED) X(CANCELLED) X(HUMAN_PLUNDERED) X(FOUGHT_BLIND) \
    X(SCOUTED) X(DELIVERED) X(DELIVERY_CUT) X(CARGO_TURNED_BACK) X(GUESTS_BLED) X(MATES_PARTED) \
    X(TARGET_GONE) X(JOINED) X(DISSOLVED) X(RESTARTED) X(REMOVED) X(REMOVED_ON_THE_MARCH) \
    X(TRUCE) X(ANSWERED_THROUGH_A_SHIELD) X(PLUNDERED_DRY) X(WOKE) X(RALLIED) X(RALLY_CALLED_OFF)
// clang-format on

#define SIGHT_CONSTANT(name) SAW_##name,
typedef enum {
    SIGHTS(SIGHT_CONSTANT) SIGHT_COUNT
} Sight;

void saw(Sight sight, bool seen);
void assert_saw_everything(void);

// Takes the open game as it stands for the start.
void books_open(void);
// Until the next opening. What a living neighbour spends shows in no reply, so its stocks are
// taken on trust; its people and its armies' loads are still audited.
void let_neighbours_trade(void);

// Takes a new city, or one that has started over, as it stands.
void book_city(BgPlayerId player);
// Writes off what the armies, offers and caravans of a player who is about to be removed hold.
void book_departure(BgPlayerId player);

// What a move brought into a city or, below 0, took out of it.
void book_people(BgPlayerId player, int32_t people);
void book_goods(BgPlayerId player, BgResource resource, int64_t units);

// Enters the events so far and forgets them. Call it before a reload, which would drop them.
void book_events(void);

void catch_everyone_up(void);

// For each city: people at the start + born + settlers + freed captives − fallen = people now, in
// the town or at its gate; and likewise each resource.
// For the realm: all that armies took or towns offered has come home, been delivered, or is held or
// on the road, and each soldier who fell and each unit of plunder was somebody's.
void audit(void);
