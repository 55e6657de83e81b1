// A real server on a thread of the test's own, over SQLite behind a disk that the test controls,
// and with a host's clock that stands still until the test moves it.
#pragma once

#include <stdatomic.h>

#include "server/server.h"
#include "support/scratch.h"

typedef enum {
    DISK_WORKS,
    DISK_STALLS,
    DISK_FAILS,
    DISK_FAILS_AFTER_WRITING, // so the outcome is unknown to the server
} Disk;

typedef struct {
    BgServerOptions options; // for the next start: dev, a manual clock, no limits, no neighbours
    bool shared;             // likewise: the store confirms its lock, as PostgreSQL's does
    int port;
    _Atomic Disk disk;
    atomic_int commits;   // begun
    _Atomic int64_t wall; // moving it lets time pass
    _Atomic int64_t step; // how far the calendar is from `wall`
} Served;

extern Served served;

int served_set_up(void **state);
int served_tear_down(void **state);

#define SERVED(test) cmocka_unit_test_setup_teardown(test, served_set_up, served_tear_down)

void served_start(void);

// Asks it to stop, without waiting.
void served_interrupt(void);

// Returns whether it stopped with the realm stored.
bool served_stop(void);

// Sends a request through the inbox, as `bogatyri admin` does, and puts its reply in `heard`.
void served_admin(const char *request);

// Tries every few milliseconds, and fails the test if it never comes true.
#define await(condition) \
    for (int tries = 0; !(condition); tries++) { \
        pause_or_fail(HERE, tries, #condition); \
    }

void pause_or_fail(Place place, int tries, const char *what);
