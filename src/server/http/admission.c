#include "server/http/admission.h"

#include <sodium.h>
#include <stdlib.h>

#define BUCKETS (1 << 16)

// A browser opens up to six, and a school's hundred pupils may share an address.
#define DEFAULT_MOST_EACH 600

bool bg_admission_start(BgAdmission *admission, const BgServerOptions *options, int32_t most) {
    int32_t each =
        options->max_connections_each ? options->max_connections_each : DEFAULT_MOST_EACH;
    *admission = (BgAdmission){.most = most,
                               .most_each = options->rate_limit > 0 ? each : 0,
                               .proxies = options->proxies,
                               .counts = calloc(BUCKETS, sizeof(int32_t))};
    randombytes_buf(admission->salt, sizeof admission->salt);
    return admission->counts != NULL;
}

void bg_admission_stop(BgAdmission *admission) {
    free(admission->counts);
}

// NULL if the peer has no limit of its own. A proxy's connections are those of all its clients.
static int32_t *count_of(BgAdmission *admission, const BgAddress *peer) {
    if (admission->most_each == 0 || bg_networks_hold(&admission->proxies, peer)) {
        return NULL;
    }
    BgAddress household = bg_household_of(*peer);
    uint64_t hash = 0;
    crypto_shorthash((unsigned char *)&hash, household.s6_addr, sizeof household, admission->salt);
    return &admission->counts[hash % BUCKETS];
}

bool bg_admission_enter(BgAdmission *admission, const BgAddress *peer, BgRefusal *why) {
    int32_t *count = count_of(admission, peer);
    if (count && *count >= admission->most_each) {
        return bg_refusal_set(why, BG_TOO_OFTEN, "An address may have %d connections at once.",
                              admission->most_each);
    }
    if (admission->count >= admission->most) {
        return bg_refusal_set(why, BG_BUSY, "The server has all the %d connections that it takes.",
                              admission->most);
    }
    admission->count++;
    if (count) {
        ++*count;
    }
    return true;
}

void bg_admission_leave(BgAdmission *admission, const BgAddress *peer) {
    int32_t *count = count_of(admission, peer);
    admission->count--;
    if (count) {
        --*count;
    }
}
