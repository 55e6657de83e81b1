// Limits on rate. Each allows a burst, and then one more at a steady pace.
#pragma once

#include "core/ids.h"

typedef enum {
    BG_REQUESTS,        // by a player
    BG_SIGN_UPS,        // from an address
    BG_LOGINS,          // from an address
    BG_GUESSES,         // at one player's password, from an address
    BG_OWN_GUESSES,     // the same, by devices that have signed in as that player
    BG_CODE_GUESSES,    // at devices' codes, from an address
    BG_SPEECH_IN_PAUSE, // a player's messages and letters while the clock stands
} BgLimitKind;

typedef struct {
    int32_t per_second; // 0 lifts every limit
    unsigned char salt[16];
    // When each bucket is full again, in microseconds. Subjects are hashed into them, so that
    // memory is fixed; the few that meet in one share its allowance.
    int64_t *full_at;
    int64_t quiet_until; // when the log may next tell of an address that was refused
} BgLimits;

bool bg_limits_start(BgLimits *limits, int32_t per_second);
void bg_limits_stop(BgLimits *limits);

// Takes one from the allowance of `address` ("" for none) and `player` (BG_REALM for none), at
// `now` in microseconds. Returns 0, or if there is none left the seconds until there is.
int bg_limits_take(BgLimits *limits, BgLimitKind kind, const char *address, BgPlayerId player,
                   int64_t now);
