// Rankings: players and Circles in order of what they have and have done. It stores nothing.
#pragma once

#include "core/registry.h"

typedef enum {
    BG_BY_PEOPLE,
    BG_BY_BANDITS,
    BG_BY_ENEMIES
} BgMeasure;

typedef struct {
    int32_t rank; // from 1; of equals, the older is first
    int64_t id;   // of the player or Circle
    int64_t score;
} BgPlacing;

typedef struct {
    int32_t total;
    BgList page;    // of BgPlacing, in scratch memory
    BgPlacing mine; // rank 0 for a player who is in no Circle
} BgRanking;

typedef BgRanking BgRanker(BgRealm *realm, BgPlayerId viewer, BgMeasure measure, int32_t offset,
                           int32_t most);

// Both may catch cities up. A Circle's score is the sum of its members'.
typedef struct {
    BgRanker *players;
    BgRanker *circles;
} BgRankings;

static inline const BgRankings *bg_rankings(BgRealm *realm) {
    return bg_contract(realm, BG_RANKINGS);
}
