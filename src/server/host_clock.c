#include "server/host_clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core/fixed.h"
#include "server/host/real_time.h"
#include "server/log.h"
#include "server/state.h"

#define SECOND INT64_C(1000)

// A smaller difference between the two clocks may be a delay between their readings.
#define SMALLEST_STEP (2 * SECOND)

// The clock is read every second, so a longer gap means that the process did not run.
#define SHORTEST_SUSPENSION (5 * SECOND)

// A crash makes the time since the last note look like downtime. An idle realm writes only these.
#define NOTE_EVERY_GAME_HOURS 2
#define NOTE_AT_MOST_EVERY (60 * SECOND)

#define SPAN_SIZE 32

static int64_t milliseconds_of(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000000;
}

BgClockReading bg_read_system_clocks(void) {
    return (BgClockReading){milliseconds_of(CLOCK_REALTIME), milliseconds_of(CLOCK_BOOTTIME)};
}

// As "6d 20h 0m 5s", without its sign.
static const char *spell_span(int64_t span, char text[SPAN_SIZE]) {
    long long seconds = (llabs(span) + SECOND / 2) / SECOND;
    snprintf(text, SPAN_SIZE, "%lldd %lldh %lldm %llds", seconds / BG_DAY,
             seconds % BG_DAY / BG_HOUR, seconds % BG_HOUR / 60, seconds % 60);
    return text;
}

static void log_skipped(const BgServer *server, const char *cause, int64_t skipped) {
    char span[SPAN_SIZE];
    bg_log("%s counts for at most %lld game hours (--catch-up), so %s of real time are skipped.",
           cause, (long long)server->options.catch_up_hours, spell_span(skipped, span));
}

int64_t bg_host_clock_now(BgServer *server) {
    BgHostClock *clock = &server->clock;
    BgClockReading reading = server->options.read_clocks();
    int64_t gap = bg_max(0, reading.uptime - clock->reading.uptime);
    if (gap > bg_max(clock->longest_gap, SHORTEST_SUSPENSION)) {
        log_skipped(server, "The server was suspended. That", gap - clock->longest_gap);
        clock->lead += gap - clock->longest_gap;
        gap = clock->longest_gap;
    }
    clock->reading = reading;
    clock->now += gap;
    return clock->now;
}

static bool store(BgServer *server) {
    BgHostClock *clock = &server->clock;
    clock->noted_at = clock->now;
    return bg_set_calendar_lead(server->realm, clock->lead) &&
           bg_note_served(server->realm, clock->now, server->options.catch_up_hours);
}

bool bg_host_clock_begin(BgServer *server) {
    const BgRealm *realm = server->realm;
    int64_t hours = server->options.catch_up_hours;
    BgClockReading reading = server->options.read_clocks();
    int64_t now = bg_real_time_after_downtime(realm, reading.calendar, hours);
    server->clock =
        (BgHostClock){reading, now, reading.calendar - now, bg_catch_up_span(realm, hours)};
    int64_t skipped = server->clock.lead - bg_calendar_lead(realm);
    char span[SPAN_SIZE];
    if (skipped >= SMALLEST_STEP) {
        log_skipped(server, "Downtime", skipped);
    } else if (skipped <= -SMALLEST_STEP) {
        bg_log("The host's clock shows %s before the realm was last served. The realm goes on "
               "from where it was.",
               spell_span(skipped, span));
    }
    return store(server);
}

bool bg_host_clock_watch(BgServer *server) {
    BgHostClock *clock = &server->clock;
    int64_t now = bg_host_clock_now(server);
    int64_t step = clock->reading.calendar - now - clock->lead;
    if (llabs(step) >= SMALLEST_STEP) {
        char span[SPAN_SIZE];
        bg_log("The host's clock stepped %s by %s. The realm's time ignores the step.",
               step > 0 ? "forward" : "back", spell_span(step, span));
        clock->lead += step;
    }
    int64_t between_notes =
        bg_max(bg_catch_up_span(server->realm, NOTE_EVERY_GAME_HOURS), NOTE_AT_MOST_EVERY);
    bool is_stored = clock->lead == bg_calendar_lead(server->realm) &&
                     now - clock->noted_at < between_notes && !server->stopping;
    return is_stored || store(server);
}
