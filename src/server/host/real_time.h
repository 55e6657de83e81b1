// The realm's real time: Unix milliseconds as the realm counts them. Tokens, invitations and the
// game's clock go by it. It starts equal to the host's calendar, and parts from it whenever the
// calendar steps or downtime is skipped. The realm stores how far the calendar is ahead.
#pragma once

#include "core/registry.h"

// Far past the year 10000; any span within it times any speed fits 64 bits.
#define BG_MAX_REAL_TIME ((int64_t)1 << 49)

// The game hours that one downtime or suspension counts for, at most.
#define BG_DEFAULT_CATCH_UP_HOURS 48
#define BG_MAX_CATCH_UP_HOURS 1000000

// Both belong to the "clock" section.
extern const BgTable bg_calendar_table;
extern const BgTable bg_last_served_table;

// The host's calendar less the realm's real time, in milliseconds.
int64_t bg_calendar_lead(const BgRealm *realm);
bool bg_set_calendar_lead(BgRealm *realm, int64_t lead);

// A real time as people are told it: by the host's calendar. Both are in seconds.
int64_t bg_calendar_seconds(const BgRealm *realm, int64_t real_seconds);

// The real milliseconds in so many game hours.
int64_t bg_catch_up_span(const BgRealm *realm, int64_t hours);

// Notes that a server with that limit on catching up had the realm at `now`.
bool bg_note_served(BgRealm *realm, int64_t now, int64_t catch_up_hours);

// The real time of a realm that nobody serves, when the host's calendar shows `calendar`. It is
// never before the realm was last served, nor more than `catch_up_hours` game hours after. BG_NONE
// stands for the last server's limit.
int64_t bg_real_time_after_downtime(const BgRealm *realm, int64_t calendar, int64_t catch_up_hours);
