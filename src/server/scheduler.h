// Keeps the realm on time. Timers run a slice at a time, and the loop serves its sockets in
// between, however far the realm is behind.
#pragma once

#include <event2/http.h>

#include "contracts/policy.h"
#include "server/server.h"

typedef void BgRouter(struct evhttp_request *request, void *server);

// A move of the clock that dev_advance has asked for.
typedef struct {
    struct evhttp_request *request; // NULL if there is none
    BgTime from;
    BgTime to;
    bool landed;
} BgJump;

typedef struct {
    struct event *alarm;
    bool hurries;          // the alarm is set to ring at once
    int64_t serving_since; // in real time
    bool behind;           // the last slice left timers that are due
    bool untidy;           // the game has idle work left
    BgJump jump;
    BgBuffer waiting; // the requests that wait for timers, oldest first
    BgRouter *router;
    bool resuming;
    BgPolicy policy;
} BgScheduler;

bool bg_scheduler_start(BgServer *server);
void bg_scheduler_stop(BgServer *server);

// Takes charge of a realm just loaded, and starts to bring it up to the present.
bool bg_scheduler_begin(BgServer *server);

// Stops the clock in a pause, and starts it after one.
void bg_scheduler_follow_realm_policy(BgServer *server);

// Moves the clock to the present if one slice of timers gets it there. The alarm runs the rest.
bool bg_scheduler_keep_up(BgServer *server);

// A request that changes the realm must not overtake a timer that was due when it came. True if
// the scheduler has taken the request, to give it to `router` again when its turn comes.
bool bg_scheduler_delays(BgServer *server, struct evhttp_request *request, BgRouter *router);

// Moves the clock `seconds` ahead for `request`. If one slice is not enough, it returns false and
// bg_scheduler_holds the request, which is routed again once the clock is there; then this is true.
bool bg_scheduler_jump(BgServer *server, struct evhttp_request *request, BgTime seconds);
bool bg_scheduler_holds(const BgServer *server, const struct evhttp_request *request);

// Routes every request that it holds, for a server that is stopping or has lost its realm.
void bg_scheduler_resume(BgServer *server);

// Whether it holds no request.
bool bg_scheduler_is_idle(const BgServer *server);

// Runs a slice of what is due and of the game's idle work.
void bg_scheduler_look(BgServer *server);

// Once a second: the same, and watches the host's clock.
void bg_scheduler_tick(BgServer *server);

void bg_scheduler_set_alarm(BgServer *server);
