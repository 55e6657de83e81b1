// Counts the realm's real time (host/real_time.h) while it is served. It follows the machine's
// uptime, which nobody can set. The calendar is read only to learn the length of a downtime.
#pragma once

#include "server/server.h"

// All in milliseconds.
typedef struct {
    BgClockReading reading; // the last
    int64_t now;            // the real time at it
    int64_t lead;           // of the calendar over the real time
    int64_t longest_gap;    // that counts in full
    int64_t noted_at;       // when the realm last noted that it is served
} BgHostClock;

BgClockReading bg_read_system_clocks(void);

// Takes up the real time of a realm just loaded, and logs any downtime that it skips.
bool bg_host_clock_begin(BgServer *server);

// The realm's real time. It changes no row, so it may be called inside a transaction.
int64_t bg_host_clock_now(BgServer *server);

// Logs a step of the calendar, and stores what the next start must know. Called every second, and
// once more when the server is stopping.
bool bg_host_clock_watch(BgServer *server);
