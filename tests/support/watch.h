// The host of a realm under test. It collects events and reported failures, and can run out of
// memory on request. The bench and the driver both attach it.
#pragma once

#include "core/events.h"
#include "support/testing.h"

#define WATCHED_EVENTS 4096

typedef struct {
    BgEvent events[WATCHED_EVENTS]; // the first since forget_events
    alignas(max_align_t) char details[WATCHED_EVENTS][1024];
    int event_count;

    int failures; // reported, and not yet taken
    char failed[64];
    BgRefusal failure;

    int64_t allocations;
    int64_t failing_allocation; // this one fails, counting from 1; 0 for none

    jmp_buf *landing; // for a fault outside bg_transact
} Watch;

extern Watch watch;

void watch_realm(BgRealm *realm);

void forget_events(void);
int count_events(BgEventKind kind);

// Fails the test if there was none.
#define last_event(kind) find_last_event(HERE, kind)
const BgEvent *find_last_event(Place place, BgEventKind kind);

// A reported failure fails the test, unless the test takes it: this returns how many there were,
// and leaves the last in `watch.failed` and `watch.failure`.
int take_failures(void);
void check_no_failures(Place place);

// The same for a teardown: prints the failure and returns -1, or returns 0.
int failures_left(void);
