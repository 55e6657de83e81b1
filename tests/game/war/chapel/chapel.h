// The contract of a module that lives only in the tests. Players order bells, which are cast in a
// queue of their own, raise the farmers' yield, and ring each day. legends.h has its part on the
// map.
#pragma once

#include "core/registry.h"

typedef struct {
    int32_t (*bells)(BgRealm *realm, BgPlayerId player);
} Chapel;

typedef struct {
    int64_t peal;
} PealNews;

extern const BgShape peal_news_shape;

#define CHAPEL_NAMES(X) \
    X(CODE, BELFRY_FULL, "belfry_full", 409) \
    X(EVENT, BELLS_RUNG, "bells_rung", peal_news_shape) \
    X(COUNTER, PEAL_IDS, "peal", BG_MAX_COUNTERS - 1)
BG_DECLARE_CONTRACT(CHAPEL, CHAPEL_NAMES);

static inline const Chapel *chapel(BgRealm *realm) {
    return bg_contract(realm, CHAPEL);
}

extern const BgModule chapel_module;
