// Players, and their teams, kept in order of their scores. This is an index and no part of the
// state: it is never stored or undone, and holds only what the scorer would answer now. A player is
// scored again once their rows have changed, an event has named them, or the time that the scorer
// gave has come; everyone is after a change of a row that stands for a contract. A realm has one
// scorer.
#pragma once

#include "core/ids.h"

#define BG_MAX_LEADERBOARDS 16

// A higher score counts as this one.
#define BG_MAX_SCORE (((int64_t)1 << 40) - 1)

typedef struct {
    int64_t on[BG_MAX_LEADERBOARDS];
    int64_t team; // up to BG_MAX_GROUP, or 0 for none; it scores the sum of its players
    BgTime until; // when they may change by themselves; after the present
    // A bit for each board on which the team has a score of its own instead, and those scores.
    uint32_t team_boards;
    int64_t team_on[BG_MAX_LEADERBOARDS];
    bool unranked; // stands on no board, and counts for no team
} BgScores;

// Writes nothing.
typedef BgScores BgScorer(BgRealm *realm, BgPlayerId player);

// Keeps `boards` leaderboards. Scores up to `most` of the players who need it, and returns whether
// none is left. Only then are the answers below right. Called in a transaction.
bool bg_leaderboards_refresh(BgRealm *realm, int boards, BgScorer *scorer, int32_t most);

typedef struct {
    bool of_teams;
    int number;
} BgLeaderboard;

typedef struct {
    int32_t rank; // from 1; of equals, the lower id is first
    int64_t id;   // of the player or team
    int64_t score;
} BgPlacing;

int32_t bg_leaderboard_size(const BgRealm *realm, BgLeaderboard leaderboard);

// Of rank 0 for one who is not on it.
BgPlacing bg_leaderboard_placing(const BgRealm *realm, BgLeaderboard leaderboard, int64_t id);

// In scratch memory: `count` placings, which are there, after the first `offset`.
BgPlacing *bg_leaderboard_page(BgRealm *realm, BgLeaderboard leaderboard, int32_t offset,
                               int32_t count);
