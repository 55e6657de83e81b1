// Keeps the realm on time and on disk. Changes gather in the realm while one group of them is being
// committed, and go as the next.
#pragma once

#include "core/contracts/policy.h"
#include "server/host/directory.h"
#include "server/server.h"
#include "server/worker.h"

typedef struct {
    BgTask task;
    BgServer *server;
    BgWorker *writer;
    struct event *alarm;  // for the realm's next timer
    struct event *sender; // hands the changes over once the requests at hand have been served
    int64_t last_wall;
    bool jumping; // inside a command, where only dev_advance moves the clock
    int64_t groups_sent;
    int64_t groups_stored;
    bool unconfirmed; // a request has read the realm, which in a shared store may be another's now
    bool standby;     // another server holds the realm
    bool has_served;
    BgRefusal logged; // the last reason given for not serving
    BgPolicy policy;
    bool inbox_is_due;
    BgSlip answer; // to the host's last request; it goes with the next group
    // The writer's, while it has the task.
    BgBatch batch;
    bool commits;
    bool reads_inbox;
    BgSlip errand;
    BgRealm *fetched;
    BgDirectory *fetched_directory;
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
