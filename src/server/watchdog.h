// Ends a server whose event loop is stuck. The process's end frees the realm's lock, so a standby
// can take over or a supervisor can restart it. Nothing that a client was told is lost.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    pthread_t thread;
    bool runs;
    int stop; // an eventfd, which wakes the thread to end
    atomic_int silent_seconds;
} BgWatchdog;

// Also tells systemd that the server is ready. False if no thread can be started.
bool bg_watchdog_start(BgWatchdog *watchdog);
void bg_watchdog_stop(BgWatchdog *watchdog);

// The loop calls this every second. It feeds systemd's watchdog too, which catches a process that
// is frozen whole.
void bg_watchdog_feed(BgWatchdog *watchdog);
