#include "server/limits.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/fixed.h"

#define BUCKETS (1 << 20)
#define SECOND 1000000

typedef struct {
    int64_t burst;
    int64_t every; // microseconds
} Allowance;

static Allowance allowance_of(const BgLimits *limits, BgLimitKind kind) {
    switch (kind) {
    case BG_SIGN_UPS:
        return (Allowance){40, 10 * SECOND};
    case BG_LOGINS:
        return (Allowance){60, SECOND};
    case BG_GUESSES:
    case BG_OWN_GUESSES:
    case BG_CODE_GUESSES:
        return (Allowance){10, 10 * SECOND};
    case BG_SPEECH_IN_PAUSE:
        return (Allowance){5, 2 * SECOND};
    default:
        return (Allowance){3 * (int64_t)limits->per_second, SECOND / limits->per_second};
    }
}

bool bg_limits_start(BgLimits *limits, int32_t per_second) {
    *limits = (BgLimits){per_second, .full_at = calloc(BUCKETS, sizeof(int64_t))};
    randombytes_buf(limits->salt, sizeof limits->salt);
    return limits->full_at != NULL;
}

void bg_limits_stop(BgLimits *limits) {
    free(limits->full_at);
}

static int64_t *bucket_of(BgLimits *limits, BgLimitKind kind, const char *address,
                          BgPlayerId player) {
    // Players have the lower half to themselves, where their ids need no hash.
    if (kind == BG_REQUESTS) {
        return &limits->full_at[player.n % (BUCKETS / 2)];
    }
    char subject[96];
    snprintf(subject, sizeof subject, "%d %d %s", kind, player.n, address);
    uint64_t hash = 0;
    crypto_shorthash((unsigned char *)&hash, (const unsigned char *)subject, strlen(subject),
                     limits->salt);
    return &limits->full_at[BUCKETS / 2 + hash % (BUCKETS / 2)];
}

int bg_limits_take(BgLimits *limits, BgLimitKind kind, const char *address, BgPlayerId player,
                   int64_t now) {
    if (limits->per_second == 0) {
        return 0;
    }
    Allowance allowance = allowance_of(limits, kind);
    int64_t *full_at = bucket_of(limits, kind, address, player);
    int64_t next = bg_max(*full_at, now) + allowance.every;
    int64_t wait = next - now - allowance.burst * allowance.every;
    if (wait > 0) {
        return (int)((wait + SECOND - 1) / SECOND);
    }
    *full_at = next;
    return 0;
}
