// Rankings: players and Circles in order of what they have and have done. It stores nothing.
#pragma once

#include "contracts/words.h"
#include "core/leaderboards.h"
#include "core/registry.h"

// What players can be ranked by. `rankings?by=` takes the name.
typedef struct {
    char name[BG_ITEM_NAME_SIZE];
    // Writes nothing. A score that will change with no write to the player's rows, and no event of
    // theirs, brings `until` forward to that time.
    int64_t (*score)(BgRealm *realm, BgPlayerId player, BgTime *until);
    // A Circle's own score, in place of its members' sum; or NULL. It may change only together with
    // a member's rows.
    int64_t (*circle_score)(BgRealm *realm, BgCircleId circle);
} BgMeasure;

BG_EXTENSION_POINT(bg_measures, BgMeasure);

typedef struct {
    int32_t total;
    BgList page;    // of BgPlacing, in scratch memory
    BgPlacing mine; // rank 0 for a player who is in no Circle
} BgRanking;

// `measure` is a position among bg_measures.
typedef BgRanking BgRanker(BgRealm *realm, BgPlayerId viewer, int measure, int32_t offset,
                           int32_t most);

// Every city counts as if it were caught up.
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
