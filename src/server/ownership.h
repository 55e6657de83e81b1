// Whether the server has the realm. It has none from a failed commit until the store works again,
// and none while it is a standby to another that holds a shared store.
#pragma once

#include "server/host/directory.h"
#include "server/server.h"
#include "server/worker.h"

typedef struct {
    BgTask task;
    BgServer *server;
    bool standby;
    bool has_served;
    BgRefusal logged; // the last reason given for having no realm
    // The writer's, while it has the task.
    BgRealm *fetched;
    BgDirectory *directory;
    bool succeeded;
    BgRefusal trouble; // why there is no realm
} BgRealmOwnership;

// Loads the realm, or begins and stores one, or else stands by. On false `trouble`
// says why.
bool bg_ownership_begin(BgServer *server);

// Has the writer, which is idle, probe the store and load the realm.
void bg_ownership_seek(BgServer *server);

// Gives the realm up after a failed commit, and logs why.
void bg_ownership_lose(BgServer *server, const BgRefusal *why);

// Frees the realm in memory.
void bg_ownership_end(BgServer *server);

// Tells a client why there is no realm. Returns false.
bool bg_ownership_refuse(const BgServer *server, BgRefusal *why);
