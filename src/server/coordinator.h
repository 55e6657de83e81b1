// Owns the parts that look after the realm, and decides what follows from each one's news.
// Each part calls only those after it: ownership, scheduler, outbox, notifier, committer.
#pragma once

#include <event2/http.h>

#include "server/server.h"

// If another server holds a shared store, this one starts as its standby, with no realm.
bool bg_coordinator_start(BgServer *server, BgRefusal *why);
void bg_coordinator_stop(BgServer *server);

// Refuses while the realm cannot be stored or too much waits to be. Otherwise it brings the clock
// up to the present, unless the realm is too far behind to do that at once.
bool bg_coordinator_admit(BgServer *server, BgRefusal *why);

// Runs a command, under its idempotency key unless that is NULL. On false it was refused, unless
// bg_scheduler_holds the request.
bool bg_coordinator_command(BgServer *server, struct evhttp_request *request, const BgCall *call,
                            const char *key);

// Called after an act of a moderator or the host: stops or starts the clock, and ends the streams
// that `whom` has lost.
void bg_coordinator_after_act(BgServer *server, BgPlayerId whom);

// Once a second: watches the host's clock and the inbox, or tries to get the realm back.
void bg_coordinator_tick(BgServer *server);

// Begins the last commit of a server that is stopping.
void bg_coordinator_wind_down(BgServer *server);

// Whether no request waits, and nothing is being written or waits to be.
bool bg_coordinator_is_idle(const BgServer *server);
