// How the program around a realm runs it. With no such contract, every member is false.
#pragma once

#include "core/registry.h"

typedef struct {
    bool no_rate_limits;
} BgPolicy;

BG_DECLARE_CONTRACT(BG_POLICY, BG_NO_NAMES);

static inline BgPolicy bg_policy(BgRealm *realm) {
    return bg_has_contract(realm, BG_POLICY) ? *(const BgPolicy *)bg_contract(realm, BG_POLICY)
                                             : (BgPolicy){0};
}
