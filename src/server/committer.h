// Writes the realm's changes to the store, on a thread of its own. Changes gather in the realm
// while one group of them is being committed, and go together as the next.
#pragma once

#include "server/server.h"
#include "server/worker.h"

// How the committer reports to its owner, on the loop's thread.
typedef struct {
    // The requests at hand have been served: the time to call bg_committer_send.
    void (*on_quiet)(BgServer *server);
    // A group is stored, and `admin_request` holds a request from the inbox if one was read.
    void (*on_stored)(BgServer *server);
    // The realm in memory is ahead of the store, and must be dropped.
    void (*on_failed)(BgServer *server, const BgRefusal *why);
} BgCommitterOwner;

typedef struct {
    BgTask task;
    BgServer *server;
    BgCommitterOwner owner;
    BgWorker *writer;
    struct event *quiet;
    int64_t groups_sent;
    int64_t groups_stored;
    bool unconfirmed; // a request has read the realm, which in a shared store may be another's now
    bool inbox_is_due;
    BgSlip answer; // to the last admin request; it goes with the next group
    // The writer's, while it has the task.
    BgBatch batch;
    bool commits;
    bool reads_inbox;
    BgSlip admin_request;
    bool succeeded;
    int64_t took; // microseconds
    BgRefusal trouble;
} BgCommitter;

bool bg_committer_start(BgServer *server, BgCommitterOwner owner);
void bg_committer_stop(BgServer *server);

// Called after anything that may have changed the realm. Returns the group that must be stored
// before anyone may hear of the realm as it is now.
int64_t bg_committer_note(BgServer *server);

// Hands the changes to the writer as one group, unless it is busy or there are none.
void bg_committer_send(BgServer *server);

// Whether nothing is being written or waits to be.
bool bg_committer_is_idle(const BgServer *server);
