// Keeps the realm on time. Timers that fall due in a crowd run a slice at a time, and the loop
// serves its sockets in between.
#pragma once

#include <event2/http.h>

#include "contracts/policy.h"
#include "server/server.h"

typedef void BgRouter(struct evhttp_request *request, void *server);

typedef struct {
    struct event *alarm;
    bool hurries; // the alarm is set to ring at once
    int64_t last_wall;
    bool jumping; // inside a command, where only dev_advance moves the clock
    bool behind;  // on the timers due by `goal`
    BgTime goal;
    bool untidy;      // the game has idle work left
    BgBuffer waiting; // pointers to the requests that wait for those, oldest first
    BgRouter *router;
    bool resuming;
    BgPolicy policy;
} BgScheduler;

bool bg_scheduler_start(BgServer *server);
void bg_scheduler_stop(BgServer *server);

// Takes charge of a realm just loaded, and brings it up to the present.
bool bg_scheduler_begin(BgServer *server);

// Stops the clock in a pause, and starts it after one.
void bg_scheduler_follow_regime(BgServer *server);

// Runs every timer that is due, and moves the clock to the present.
bool bg_scheduler_catch_up(BgServer *server);

// The same, but for a crowd of timers, which it leaves to the alarm.
bool bg_scheduler_keep_up(BgServer *server);

// A request that changes the realm must not overtake a timer that was due when it came. True if it
// has to wait, and will be given to `router` again.
bool bg_scheduler_delays(BgServer *server, struct evhttp_request *request, BgRouter *router);

// Ends that wait, for a server that is stopping or has lost its realm.
void bg_scheduler_resume(BgServer *server);

// Watches the host's clock, and runs a slice of what is due and of the game's idle work.
void bg_scheduler_look(BgServer *server);

void bg_scheduler_set_alarm(BgServer *server);
