// Rankings: players and Circles in order of what they have and have done. It stores nothing.
#pragma once

#include "core/leaderboards.h"
#include "core/registry.h"

typedef enum {
    BG_BY_PEOPLE,
    BG_BY_BANDITS,
    BG_BY_ENEMIES
} BgMeasure;

typedef struct {
    int32_t total;
    BgList page;    // of BgPlacing, in scratch memory
    BgPlacing mine; // rank 0 for a player who is in no Circle
} BgRanking;

typedef BgRanking BgRanker(BgRealm *realm, BgPlayerId viewer, BgMeasure measure, int32_t offset,
                           int32_t most);

// Every city counts as if it were caught up. A Circle's score is the sum of its members'.
typedef struct {
    BgRanker *players;
    BgRanker *circles;
    // Does ahead, for up to `most` players, what the next ranking would have to. True if none is
    // left.
    bool (*refresh)(BgRealm *realm, int32_t most);
} BgRankings;

BG_DECLARE_CONTRACT(BG_RANKINGS, BG_NO_NAMES);

static inline const BgRankings *bg_rankings(BgRealm *realm) {
    return bg_contract(realm, BG_RANKINGS);
}
