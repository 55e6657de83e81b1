// Keeps the realm on time and on disk. Changes gather in the realm while one group of them is being
// committed, and go as the next.
#pragma once

#include "server/pace.h"
#include "server/tenure.h"

typedef struct {
    BgTask task;
    BgServer *server;
    BgPace pace;
    BgTenure tenure;
    BgWorker *writer;
    struct event *sender; // hands the changes over once the requests at hand have been served
    int64_t groups_sent;
    int64_t groups_stored;
    bool unconfirmed; // a request has read the realm, which in a shared store may be another's now
    bool inbox_is_due;
    BgSlip answer; // to the host's last request; it goes with the next group
    // The writer's, while it has the task.
    BgBatch batch;
    bool commits;
    bool reads_inbox;
    BgSlip errand;
    bool succeeded;
    int64_t took; // microseconds
    BgRefusal trouble;
} BgKeeper;

// If another server holds a shared store, this one starts as its standby, with no realm.
bool bg_keeper_start(BgServer *server, BgRefusal *why);
void bg_keeper_stop(BgServer *server);

// Refuses while the realm cannot be stored or too much waits to be; otherwise brings its clock up
// to the present.
bool bg_keeper_admit(BgServer *server, BgRefusal *why);

// The same for a request that only reads, which does not wait for a crowd of timers.
bool bg_keeper_admit_reader(BgServer *server, BgRefusal *why);

// Runs a command, under its idempotency key unless that is NULL.
bool bg_keeper_command(BgServer *server, const BgCall *call, const char *key);

// Called after an act of a moderator or the host: stops or starts the clock, and ends the streams
// that `whom` has lost.
void bg_keeper_heed(BgServer *server, BgPlayerId whom);

// Called after anything that may have changed the realm. Returns the group that must be stored
// before anyone may hear of the realm as it is now.
int64_t bg_keeper_note(BgServer *server);

// Once a second: watches the host's clock and the inbox, or tries to get the realm back.
void bg_keeper_tick(BgServer *server);

// Whether nothing is being written or waits to be.
bool bg_keeper_is_idle(const BgServer *server);
