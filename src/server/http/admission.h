// How many connections are being served, in all and from each address.
#pragma once

#include "server/server.h"

typedef struct {
    int32_t count;
    int32_t most;
    int32_t most_each; // 0 for no such limit
    BgNetworks proxies;
    unsigned char salt[16];
    // Addresses are hashed into these, so that memory is fixed; the few that meet share a limit.
    int32_t *counts;
} BgAdmission;

bool bg_admission_start(BgAdmission *admission, const BgServerOptions *options, int32_t most);
void bg_admission_stop(BgAdmission *admission);

// Counts a new connection, or fills `why`.
bool bg_admission_enter(BgAdmission *admission, const BgAddress *peer, BgRefusal *why);
void bg_admission_leave(BgAdmission *admission, const BgAddress *peer);
