// The realm's one clock, and the timers that it runs.
#pragma once

#include "core/tables.h"

BgTime bg_now(const BgRealm *realm);

// Runs the timers due up to `to`, each at its own time and in a transaction of its own, in order
// of (due time, order of scheduling); then moves the clock to `to`. An earlier `to` does nothing.
// A timer that fails is parked and reported to the host. Not for use inside a transaction.
// Refuses only when `to` is past the end of time or memory is short; the timers not run stay due.
bool bg_advance(BgRealm *realm, BgTime to);

// The same, but stops after `most` timers, with the clock at the last of them.
bool bg_advance_some(BgRealm *realm, BgTime to, int64_t most);

// When the next timer is due, or BG_NEVER.
BgTime bg_next_due(const BgRealm *realm);

typedef struct {
    BgTime due;
    int64_t subject;
    bool parked;
} BgTimer;

extern const BgShape bg_timer_shape;

// Declares a kind of timer. Its rows are saved and reset with the section that lists it. More
// members of the table may follow the handler.
#define BG_TIMERS_OF(owners, table_number, table_name, ...) \
    { \
        .number = (table_number), .name = (table_name), .shape = &bg_timer_shape, \
        .ownership = (owners), .numbered = true, .counter = BG_TIMER_IDS, .fire = __VA_ARGS__ \
    }
#define BG_TIMERS(...) BG_TIMERS_OF(BG_MANY_PER_PLAYER, __VA_ARGS__)
#define BG_REALM_TIMERS(...) BG_TIMERS_OF(BG_MANY_PER_REALM, __VA_ARGS__)

// For a rehearsal: runs the player's foreseeable timers that would come before one scheduled now
// for `until`, and moves the clock there. Everyone else stands still. Refuses if a timer does.
bool bg_run_ahead(BgRealm *realm, BgPlayerId player, BgTime until);

// `due` may not be in the past.
BgTimerId bg_schedule(BgRealm *realm, const BgTable *timers, BgPlayerId owner, BgTime due,
                      int64_t subject);

// The owner's timer of that kind for `subject`, or NULL.
const BgTimer *bg_timer_for(const BgRealm *realm, const BgTable *timers, BgPlayerId owner,
                            int64_t subject);

// Drops that timer, if there is one.
void bg_unschedule(BgRealm *realm, const BgTable *timers, BgPlayerId owner, int64_t subject);

// For a section's check: refuses unless each of the owner's `rows` is the subject of one timer,
// and there are no others.
bool bg_timers_match(BgRealm *realm, const BgTable *timers, const BgTable *rows, BgPlayerId owner);
