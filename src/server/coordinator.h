// Owns the four parts that look after the realm, and decides what follows from each one's news.
// Each part calls only those after it: ownership, scheduler, outbox, committer.
#pragma once

#include "server/server.h"

// If another server holds a shared store, this one starts as its standby, with no realm.
bool bg_coordinator_start(BgServer *server, BgRefusal *why);
void bg_coordinator_stop(BgServer *server);

// Refuses while the realm cannot be stored or too much waits to be; otherwise brings its clock up
// to the present.
bool bg_coordinator_admit(BgServer *server, BgRefusal *why);

// The same for a request that only reads, which does not wait for a crowd of timers.
bool bg_coordinator_admit_reader(BgServer *server, BgRefusal *why);

// Runs a command, under its idempotency key unless that is NULL.
bool bg_coordinator_command(BgServer *server, const BgCall *call, const char *key);

// Called after an act of a moderator or the host: stops or starts the clock, and ends the streams
// that `whom` has lost.
void bg_coordinator_after_act(BgServer *server, BgPlayerId whom);

// Once a second: watches the host's clock and the inbox, or tries to get the realm back.
void bg_coordinator_tick(BgServer *server);

// Whether no request waits, and nothing is being written or waits to be.
bool bg_coordinator_is_idle(const BgServer *server);
